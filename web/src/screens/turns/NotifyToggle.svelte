<script lang="ts">
  import { change } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import Toggle from '../../ui/Toggle.svelte';
  import { canNotify, isNotifying } from './notifications';

  let isRefused = $state(false);

  /** The browser's question comes only now that the player has asked. */
  async function choose(on: boolean): Promise<boolean> {
    isRefused = on && (await Notification.requestPermission()) !== 'granted';
    change({ notify: on && !isRefused });
    return !isRefused;
  }
</script>

{#if canNotify}
  <div>
    <Toggle label={t('notify')} checked={isNotifying()} onchange={choose} />
    <p class="note" role="status">
      {isRefused ? t('notify.refused') : isNotifying() ? t('notify.note') : ''}
    </p>
  </div>
{/if}
