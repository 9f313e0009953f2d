<!-- A pad as a picture and as text: through the device's share sheet where it has one. -->
<script lang="ts">
  import { t } from '../../../ui/words';
  import { showFailure } from '../../../ui/attempt.svelte';
  import CopyLink from '../../../ui/CopyLink.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { drawSheet } from './picture';
  import { type PadSheet, sheetText } from './sheet';

  let { sheet, fileName }: { sheet: PadSheet; fileName: string } = $props();

  const text = $derived(sheetText(sheet));
  /** Made beforehand, because a browser lets a page share only straight after a tap. */
  let picture: { url: string; files: File[] } | null = $state.raw(null);

  function draw(canvas: HTMLCanvasElement): void {
    drawSheet(canvas, sheet);
    canvas.toBlob((blob) => {
      picture = blob && { url: canvas.toDataURL(), files: [new File([blob], fileName, { type: blob.type })] };
    });
  }

  const canShare = (data: ShareData): boolean => navigator.canShare?.(data) ?? false;

  const share = (data: ShareData): Promise<void> =>
    navigator.share(data).catch((error: Error) => {
      const wasCancelled = error.name === 'AbortError';
      if (!wasCancelled) showFailure(error);
    });
</script>

<div class="row even">
  {#if picture}
    {const { url, files } = $derived(picture)}
    {#if canShare({ files })}
      <button class="button primary" onclick={() => share({ files })}>{t('pad-share.picture')}</button>
    {/if}
    <a class="button" href={url} download={fileName}><Icon name="download" />{t('pad-share.save')}</a>
  {/if}
</div>
<div role="img" aria-label={sheet.title}><canvas {@attach draw}></canvas></div>
<CopyLink url={text} label={t('pad-share.as-text')} action={t('pad-share.copy')} />
{#if canShare({ text })}
  <button class="button" onclick={() => share({ text })}>{t('pad-share.text')}</button>
{/if}

<style>
  .row {
    min-height: 2.75rem;
  }
  canvas {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
  }
</style>
