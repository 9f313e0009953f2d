<!-- A failure, as a dialog of its own so that it is seen and heard above any other. -->
<script lang="ts">
  import { t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import { failure } from './attempt.svelte';
  import Dialog from './Dialog.svelte';

  const dismiss = (): void => void (failure.words = null);
</script>

{#if failure.words}
  <Dialog title={t('failed')} onclose={dismiss}>
    <p role="alert"><Text text={failure.words()} /></p>
    {#snippet actions()}
      <button class="button primary" data-first onclick={dismiss}>{t('ok')}</button>
    {/snippet}
  </Dialog>
{/if}
