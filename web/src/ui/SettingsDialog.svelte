<script lang="ts">
  import { change, LANGUAGES, PACES, type Settings, settings, THEMES } from '../store/settings.svelte';
  import { t } from './words';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';
  import Toggle from './Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('settings')} {onclose}>
  <Choice
    legend={t('language')}
    values={LANGUAGES}
    value={settings.language}
    label={(language) => t(`language.${language}`)}
    onchange={(language) => change({ language })}
    note={settings.language === 'is' ? t('language.note') : ''}
  />
  <Choice
    legend={t('speed')}
    values={Object.keys(PACES) as Settings['speed'][]}
    value={settings.speed}
    label={(speed) => t(`speed.${speed}`)}
    onchange={(speed) => change({ speed })}
  />
  <Choice
    legend={t('theme')}
    values={THEMES}
    value={settings.theme}
    label={(theme) => t(`theme.${theme}`)}
    onchange={(theme) => change({ theme })}
  />
  <Toggle
    label={t('four-colours')}
    checked={settings.fourColours}
    onchange={(on) => change({ fourColours: on })}
  />
  <Toggle
    label={t('auto-last-card')}
    checked={settings.autoLastCard}
    onchange={(autoLastCard) => change({ autoLastCard })}
  />
  <Toggle label={t('tutor')} checked={settings.tutor} onchange={(tutor) => change({ tutor })} />
  <Toggle label={t('sound')} checked={settings.sound} onchange={(sound) => change({ sound })} />
  <a class="button" href="#/backup" onclick={onclose}>{t('backup')}</a>
</Dialog>
