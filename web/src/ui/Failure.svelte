<!-- A request that is overdue or has failed. A failure has its own dialog, to be seen above any other. -->
<script lang="ts">
  import { t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import { requests } from './attempt.svelte';
  import Dialog from './Dialog.svelte';
  import Overdue from './Overdue.svelte';

  const dismiss = (): void => void (requests.failure = null);
</script>

<Overdue />
{#if requests.failure}
  <Dialog title={t('failed')} onclose={dismiss}>
    <p role="alert"><Text text={requests.failure()} /></p>
    {#snippet actions()}
      <button class="button primary" data-first onclick={dismiss}>{t('ok')}</button>
    {/snippet}
  </Dialog>
{/if}
