/** What Workbox keeps on the device, and what it must not take for one of those files. */
import { PrecacheController } from 'workbox-precaching';
import { isImmutable, type Release } from '../release';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: Release;

const { files } = RELEASE;
export const { version } = RELEASE;

/** Sites under other paths of the same host share its caches. */
export const CACHE_PREFIX = `alkort ${self.registration.scope} `;

/** A host may minify text and pictures, so only the engine and the networks are known by their hashes. */
const NEVER_REWRITTEN = /\.(gzip|bin)$/;

/** Some hosts answer for a missing file with a page of their own, and call that a success. */
async function isOurs({ url }: Request, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (url.endsWith('.html')) return (await response.clone().text()).includes(version);
  return !/\.(js|css|json)$/.test(url) || !/^\s*</.test(await response.clone().text());
}

export const precache = new PrecacheController({
  cacheName: `${CACHE_PREFIX}files`,
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) => ((await isOurs(request, response)) ? response : null),
      // Or the browser's own cache would give the next try the same wrong answer.
      handlerDidError: async ({ request }) => void (await fetch(request.url, { cache: 'reload' })),
    },
  ],
});
precache.strategy.matchOptions = { ignoreVary: true };

precache.addToCacheList([
  { url: 'index.html', revision: version },
  ...files
    .filter(({ path }) => path !== 'licenses.txt')
    .map(({ path, integrity }) => ({
      url: path,
      revision: isImmutable(path) ? null : integrity,
      integrity: NEVER_REWRITTEN.test(path) ? integrity : undefined,
    })),
]);
