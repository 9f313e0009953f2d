<!-- The link is always there as text, because the clipboard exists only in a secure context. -->
<script lang="ts">
  import { t } from './words';
  import Text from './words/Text.svelte';
  import Icon from './Icon.svelte';

  /** `action` labels the button, where what is copied is not a link. */
  let { url, label, action }: { url: string; label: string; action?: string } = $props();
  let field: HTMLTextAreaElement | undefined = $state();
  let copied: boolean | null = $state(null);

  async function copy(): Promise<void> {
    field?.select();
    copied = isSecureContext
      ? await navigator.clipboard.writeText(url).then(
          () => true,
          () => false,
        )
      : document.execCommand('copy');
  }
</script>

<textarea readonly rows="2" aria-label={label} value={url} bind:this={field} onfocus={() => field?.select()}
></textarea>
<button class="button" onclick={copy}>
  <Icon name={copied ? 'check' : 'link'} />
  <span aria-live="polite">
    <Text text={copied === null ? (action ?? t('copy')) : t(copied ? 'copy.done' : 'copy.by-hand')} />
  </span>
</button>

<style>
  textarea {
    background: var(--ground);
    font-size: 1rem;
    resize: none;
    word-break: break-all;
    field-sizing: content;
    max-height: 5.2rem;
  }
</style>
