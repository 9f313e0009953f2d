/** Downloads that are large enough for the player to want to see them advance. */
import { untrack } from 'svelte';

/** In bytes, over the downloads under way. */
export const progress = $state({ received: 0, expected: 0 });

/** `bytes` is the file's size once the host's compression is undone. */
export async function downloadWithProgress(url: string, bytes: number): Promise<ArrayBuffer> {
  let received = 0;
  const count = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      received += chunk.length;
      progress.received += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // A page may ask for a download while it is being drawn, when Svelte refuses a tracked change.
  untrack(() => (progress.expected += bytes));
  try {
    const response = await fetch(url);
    const file = await new Response(response.body?.pipeThrough(count)).arrayBuffer();
    // Such as a host's page for a missing file, or a hotel's page for logging in.
    if (file.byteLength !== bytes) throw new Error(`${url} answered with something else`);
    return file;
  } finally {
    progress.received -= received;
    progress.expected -= bytes;
  }
}
