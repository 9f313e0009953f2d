/** Each version of the client has a cache of its own, which holds all of it or does not exist. */
import { hasSimd } from '../../backend/device/simd';
import { DOWNLOAD_LOCK, filesToKeep, isImmutable, type Release } from '../release';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: Release;

type ReleaseFile = Release['files'][number];

export const release = RELEASE;
export const PAGE = 'index.html';

/** Sites under other paths of the same host share its caches. */
const PREFIX = `alkort ${self.registration.scope} `;
const cacheName = PREFIX + release.version;

const ourCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** This version's copy. A tab that an older version opened also finds the files that it still asks for. */
export async function cached(path: string): Promise<Response | undefined> {
  for (const name of isImmutable(path) ? await ourCaches() : [cacheName]) {
    const response = await caches.match(path, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** A host may add to the page, so it is known by its version and not by its hash. */
async function downloadPage(): Promise<Response> {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const html = await response.text();
  if (!html.includes(`"${release.version}"`)) throw new Error(`${PAGE} is of another version`);
  // Made anew, because a browser will not show a cached page that came by a redirect.
  return new Response(html, { headers: response.headers });
}

async function download({ path, integrity }: ReleaseFile, signal: AbortSignal): Promise<Response> {
  const fetchIt = (cache: RequestCache): Promise<Response> => fetch(path, { integrity, cache, signal });
  if (!isImmutable(path)) return fetchIt('no-cache');
  // The browser's own cache saves a download, unless it holds a host's error page.
  return (await cached(path)) ?? fetchIt('force-cache').catch(() => fetchIt('reload'));
}

/** Gives way to a page that takes the lock, and begins the file again when that page lets go. */
async function downloadInTurn(file: ReleaseFile, triesLeft = 20): Promise<Response> {
  const abandoned = new AbortController();
  try {
    return await navigator.locks.request(DOWNLOAD_LOCK, () => download(file, abandoned.signal));
  } catch (error) {
    abandoned.abort();
    const lostTheLock = error instanceof DOMException && error.name === 'AbortError';
    if (!lostTheLock || triesLeft === 0) throw error;
    return downloadInTurn(file, triesLeft - 1);
  }
}

/** Fails, and keeps nothing, if the host lacks a file of this version or sends another in its place. */
export async function cacheRelease(): Promise<void> {
  if (await cached(PAGE)) return;
  const page = await downloadPage();
  const responses = new Map<string, Response>();
  // One at a time, which leaves room on a slow link.
  for (const file of filesToKeep(release, hasSimd)) responses.set(file.path, await downloadInTurn(file));
  // The page goes in last, so its presence shows that the rest is there.
  responses.set(PAGE, page);
  try {
    const cache = await caches.open(cacheName);
    for (const [path, response] of responses) await cache.put(path, response);
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

export async function deleteOtherVersions(): Promise<void> {
  for (const name of await ourCaches()) if (name !== cacheName) await caches.delete(name);
}
