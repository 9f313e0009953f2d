/**
 * Serves the client from the device. A new version takes over as soon as it is cached whole. Open tabs
 * go on with the old one's files until they choose to reload.
 */
import { type CacheReport, isImmutable } from '../release';
import { cached, cacheRelease, deleteOtherVersions, PAGE, release } from './cache';
import { openTableOfNotification } from './notification-click';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

self.addEventListener('install', (event) => event.waitUntil(cacheRelease().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('notificationclick', openTableOfNotification);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  // Everything else, api/ above all, goes to the network as if there were no service worker.
  if (path === PAGE || isImmutable(path) || release.files.some((file) => file.path === path)) {
    event.respondWith(
      cached(path).then(
        (response) => response ?? fetch(request),
        () => fetch(request),
      ),
    );
  }
});

/** Whether no tab can need an older version's files, and no newer version is on its way. */
async function isOnlyVersion(askersVersion: string): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  return isAlone && askersVersion === release.version && !installing && !waiting;
}

async function report(asker: ExtendableMessageEvent['source'], askersVersion: string): Promise<void> {
  // The browser, or another site on this host, may have emptied the cache since it was filled.
  const isCached = await cacheRelease().then(
    () => true,
    () => false,
  );
  if (await isOnlyVersion(askersVersion)) await deleteOtherVersions();
  asker?.postMessage({ version: release.version, isCached } satisfies CacheReport);
}

self.addEventListener('message', (event) => event.waitUntil(report(event.source, event.data)));
