/** The engine's code and the bots' networks, each downloaded when it is first needed. */
import { awaited } from '../../app/downloads';
import { downloadWithProgress } from '../../app/progress.svelte';
import { BackendError } from '../error';
import plainUrl from './built/engine-plain.wasm?url';
import simdUrl from './built/engine-simd.wasm?url';
import starterUrl from './built/engine-starter.wasm?url';
import sizes from './built/sizes.json';
import { hasSimd } from './simd';

const NETWORK_URLS = import.meta.glob<string>('../../../../crates/bots/src/expert/weights/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Kept, so that a second or restarted worker needs no network. */
const downloads = new Map<string, Promise<ArrayBuffer>>();

async function download(url: string, bytes: number): Promise<ArrayBuffer> {
  if (typeof WebAssembly !== 'object') throw new BackendError('no-webassembly');
  const file =
    downloads.get(url) ??
    awaited(downloadWithProgress(url, bytes)).catch(() => {
      downloads.delete(url);
      throw new BackendError('not-downloaded');
    });
  downloads.set(url, file);
  return file;
}

/** Only tables whose bots do not search, in about half the bytes. */
export const starterEngine = (): Promise<ArrayBuffer> => download(starterUrl, sizes.starter);

export const wholeEngine = (): Promise<ArrayBuffer> =>
  hasSimd ? download(simdUrl, sizes.simd) : download(plainUrl, sizes.plain);

export function network(name: string): Promise<ArrayBuffer> {
  const [, url = ''] = Object.entries(NETWORK_URLS).find(([path]) => path.endsWith(`/${name}.bin`)) ?? [];
  return download(url, sizes.network);
}
