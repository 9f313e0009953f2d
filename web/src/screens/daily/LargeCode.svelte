<!-- A link's QR code, as large as the screen allows, so that a whole room can scan it from a projector. -->
<script lang="ts">
  import { encode } from 'uqr';
  import Dialog from '../../ui/Dialog.svelte';
  import QrCode from '../../ui/QrCode.svelte';

  let { url, title, onclose }: { url: string; title: string; onclose: () => void } = $props();

  const qr = $derived.by(() => {
    const { size, data } = encode(url, { border: 0 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  });
</script>

<div>
  <Dialog {title} {onclose}><QrCode {qr} /></Dialog>
</div>

<style>
  div {
    --qr-size: calc(100dvh - 6rem);
  }
  div :global(dialog) {
    width: min(max(var(--qr-size) + 2rem, 18rem), var(--room));
  }
  div :global(.body) {
    justify-items: center;
  }
</style>
