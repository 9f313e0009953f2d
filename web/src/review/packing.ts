import { BackendError } from '../backend/error';

const LIMIT_MEBIBYTES = 1;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT_MEBIBYTES << 20)
    throw new BackendError('too-large', 'too large', { mebibytes: LIMIT_MEBIBYTES });
}

/** A record as it travels in a link. Such a link holds the finished hands and nothing that leads to the table. */
export async function pack(record: string): Promise<string> {
  const packed = new Blob([record]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(packed: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      checkSize((size += chunk.length));
      onward.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const record = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(limit);
    return await new Response(record).text();
  } catch {
    checkSize(size);
    throw new BackendError('broken-link');
  }
}
