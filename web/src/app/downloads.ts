/** Keeps downloads for later out of the way of those that the player is waiting for. */
import { DOWNLOAD_LOCK } from './release';

const QUIET_MS = 3000;
/** A file that comes sooner was on the device already, or the link has room for all. */
const PROMPT_MS = 200;

let awaitedCount = 0;
let lastEnded = performance.now();
let background = new AbortController();
let isBrowserCacheFilled = false;

/** Breaks off what this page and the service worker are downloading for later. Both begin again when it is quiet. */
function makeRoom(): void {
  background.abort();
  background = new AbortController();
  // This fails when the next download takes the lock over.
  navigator.locks?.request(DOWNLOAD_LOCK, { steal: true }, quiet).catch(() => undefined);
}

/** Marks a download that the player is waiting for. */
export function awaited<Value>(download: Promise<Value>): Promise<Value> {
  awaitedCount += 1;
  const timer = setTimeout(makeRoom, PROMPT_MS);
  return download.finally(() => {
    clearTimeout(timer);
    awaitedCount -= 1;
    lastEnded = performance.now();
  });
}

/** Resolves once the player has not waited for a download for a few seconds. */
export async function quiet(): Promise<void> {
  while (awaitedCount > 0 || performance.now() - lastEnded < QUIET_MS) {
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

async function fetchWhenQuiet(path: string): Promise<void> {
  await quiet();
  const { signal } = background;
  try {
    await (await fetch(path, { cache: 'force-cache', signal })).blob();
  } catch (error) {
    if (!signal.aborted) throw error;
    await fetchWhenQuiet(path);
  }
}

export async function fillBrowserCache(paths: string[]): Promise<void> {
  for (const path of paths) await fetchWhenQuiet(path);
  isBrowserCacheFilled = true;
}

/** Whether the files for offline use have all arrived, so that using them costs no download. */
export const isEverythingFetched = (): boolean =>
  isBrowserCacheFilled || Boolean(navigator.serviceWorker?.controller);
