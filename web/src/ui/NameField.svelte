<script lang="ts">
  import { change, settings } from '../device/settings.svelte';
  import { t } from '../i18n';

  /** The table checks a name itself. These only spare the player a refusal. */
  const MOST_LETTERS = 40;
  const HAS_VISIBLE_LETTER = String.raw`.*[\p{L}\p{N}\p{P}\p{S}].*`;
</script>

<label class="field">
  {t('your-name')}
  <input
    data-first
    required
    maxlength={MOST_LETTERS}
    pattern={HAS_VISIBLE_LETTER}
    autocomplete="nickname"
    value={settings.name}
    oninput={(event) => change({ name: event.currentTarget.value })}
  />
</label>
