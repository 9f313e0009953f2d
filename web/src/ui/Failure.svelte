<!-- A request that has failed. It has its own dialog, to be seen above any other. -->
<script lang="ts">
  import { t } from './words';
  import Text from './words/Text.svelte';
  import { requests } from './attempt.svelte';
  import Dialog from './Dialog.svelte';

  const dismiss = (): void => void (requests.failure = null);
</script>

{#if requests.failure}
  <Dialog title={t('failed')} onclose={dismiss}>
    <p role="alert"><Text text={requests.failure()} /></p>
    {#snippet actions()}
      <button class="button primary" data-first onclick={dismiss}>{t('ok')}</button>
    {/snippet}
  </Dialog>
{/if}
