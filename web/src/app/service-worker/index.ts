/**
 * Serves the client from the device. A new version takes over as soon as it is cached whole. Open tabs
 * go on with the old one's files until they choose to reload.
 */
import { PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import type { CacheReport } from '../release';
import { openTableOfNotification } from './notification-click';
import { CACHE_PREFIX, precache, version } from './precache';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

/** Whether no tab can need an older version's files, and no newer version is on its way. */
async function isOnlyVersion(askersVersion: string): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  return isAlone && askersVersion === version && !installing && !waiting;
}

async function deleteOtherVersions(event: ExtendableEvent): Promise<void> {
  await precache.activate(event);
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== precache.strategy.cacheName) await caches.delete(name);
  }
}

/** The browser, or another site on this host, may have emptied the cache since it was filled. */
async function fetchWhatIsMissing(event: ExtendableEvent): Promise<void> {
  // Workbox fills its cache only for an event of this type.
  const install = Object.assign(new ExtendableEvent('install'), { waitUntil: event.waitUntil.bind(event) });
  await precache.install(install);
}

async function report(event: ExtendableMessageEvent): Promise<void> {
  if (await isOnlyVersion(event.data)) await deleteOtherVersions(event);
  const isCached = await fetchWhatIsMissing(event).then(
    () => true,
    () => false,
  );
  event.source?.postMessage({ version, isCached } satisfies CacheReport);
}

function serveFromDevice(): void {
  self.oninstall = (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
  self.onactivate = (event) => event.waitUntil(self.clients.claim());
  self.onmessage = (event) => event.waitUntil(report(event));
  registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
  // For the tabs of an older version. Everything else, api/ above all, goes straight to the network.
  registerRoute(
    ({ url }) => url.href.startsWith(`${scope}static/`),
    async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
  );
}

self.onnotificationclick = openTableOfNotification;
// A guest's phone needs a service worker to notify him, but none of the files.
if (location.search !== '?notifications-only') serveFromDevice();
