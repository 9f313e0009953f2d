// The browser's own compression streams came only with Safari 16.4.
import { deflate, Inflate } from 'pako';
import { BackendError } from '../backend/error';

const LIMIT_MEBIBYTES = 1;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT_MEBIBYTES << 20)
    throw new BackendError('too-large', 'too large', { mebibytes: LIMIT_MEBIBYTES });
}

/** A record as it travels in a link. Such a link holds the finished hands and nothing that leads to the table. */
export function pack(record: string): string {
  const base64 = btoa(Array.from(deflate(record), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): string {
  let size = 0;
  const inflater = new Inflate();
  inflater.onData = (chunk) => {
    checkSize((size += chunk.length));
    inflater.chunks.push(chunk);
  };
  try {
    const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
    inflater.push(
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      true,
    );
  } catch {
    checkSize(size);
  }
  if (!inflater.ended || inflater.err) throw new BackendError('broken-link');
  return new TextDecoder().decode(inflater.result);
}
