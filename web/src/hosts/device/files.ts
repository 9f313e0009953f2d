/** The engine's code and the bots' networks, each downloaded when it is first needed. */
import { BackendError } from '../../engine/error';
import { reloadIfReplaced } from '../replaced';
import engineUrl from './built/engine.gzip?url';
import extrasUrl from './built/extras/engine.gzip?url';
import sizes from './built/sizes.json';
import { downloadWithProgress } from './progress.svelte';
import { canRunEngine } from './support';

const NETWORK_URLS = import.meta.glob<string>('../../../../crates/bots/src/expert/weights/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Kept, so that a second or restarted worker needs no network. */
const downloads = new Map<string, Promise<ArrayBuffer>>();

async function download(url: string, bytes: number): Promise<ArrayBuffer> {
  if (!canRunEngine) throw new BackendError('no-webassembly');
  const file =
    downloads.get(url) ??
    downloadWithProgress(url, bytes).catch(() => {
      downloads.delete(url);
      void reloadIfReplaced();
      throw new BackendError('not-downloaded');
    });
  downloads.set(url, file);
  return file;
}

/** The calls that no match needs have a module of their own. */
export type EngineModule = 'engine' | 'extras';

export const gzippedEngine = (module: EngineModule = 'engine'): Promise<ArrayBuffer> =>
  download({ engine: engineUrl, extras: extrasUrl }[module], sizes[module]);

export function network(name: string): Promise<ArrayBuffer> {
  const [, url = ''] = Object.entries(NETWORK_URLS).find(([path]) => path.endsWith(`/${name}.bin`)) ?? [];
  return download(url, sizes.network);
}

/** Whether this tab has asked for the engine already, or the service worker has it. */
export async function isEngineAtHand(): Promise<boolean> {
  if (!canRunEngine) return false;
  if (downloads.has(engineUrl)) return true;
  // Plain HTTP has no caches, and a private window may refuse them.
  return Boolean(await window.caches?.match(engineUrl, { ignoreVary: true }).catch(() => false));
}
