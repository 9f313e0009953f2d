<!-- Asks before something that is hard to undo. -->
<script lang="ts">
  import { t } from './words';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    warning: string;
    /** The label of the button that goes ahead. */
    action: string;
    /** The dialog closes if this resolves to true. */
    onconfirm: () => Promise<boolean>;
    onclose: () => void;
  }
  let { title, warning, action, onconfirm, onclose }: Props = $props();

  async function confirm(): Promise<void> {
    if (await onconfirm()) onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{warning}</p>
  {#snippet actions()}
    <button class="button" data-first onclick={onclose}>{t('cancel')}</button>
    <button class="button danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
