/** Keeps the client on the device, and moves to a new version when that disturbs nobody. */
import { isDeviceTable } from '../store/ids';
import { unsaved } from '../store/unsaved';
import { version } from '../hosts/hosting';
import { route } from '../ui/router.svelte';
import { type CacheReport, isImmutable, type Release } from './release';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Missing over plain HTTP, and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export const canWorkOffline = workers !== undefined;

let report: CacheReport | null = $state.raw(null);
let isBrowserCacheFilled = false;
let isChecking = false;

export const isReadyOffline = (): boolean => report?.isCached ?? false;

/** Starts a new version if one is on the device. Call it only where a reload loses nothing. */
export function takeUpdate(): void {
  if (unsaved.isAnything) return;
  // The reload is then answered from that cache, so it cannot lead to another.
  if (workers?.controller && report?.isCached && report.version !== version) location.reload();
}

const tableIn = (url: string): string | undefined => /#\/t\/([^/]+)/.exec(url)?.[1];

/** Someone who plays one rematch after another never passes the first screen. */
function updateBetweenMatches({ oldURL, newURL }: HashChangeEvent): void {
  const [left, joined] = [tableIn(oldURL), tableIn(newURL)];
  if (left && joined && left !== joined) takeUpdate();
}

async function checkForUpdate(workers: ServiceWorkerContainer): Promise<void> {
  // Registering again also retries a first installation that the network cut short.
  const registration = await workers.register('service-worker.js');
  if (!registration.active) return;
  registration.active.postMessage(version);
  await registration.update();
}

/** Without a service worker, the browser's own cache still carries an open tab through a tunnel. */
async function fillBrowserCache(): Promise<void> {
  if (isBrowserCacheFilled) return;
  const release: Release = await (await fetch('release.json', { cache: 'no-cache' })).json();
  if (release.version !== version) return;
  for (const { path } of release.files) {
    if (isImmutable(path)) await (await fetch(path, { cache: 'force-cache' })).blob();
  }
  isBrowserCacheFilled = true;
}

/** At an evening or a friend's table the server does the work, and a whole room may share one link. */
function isGuest(): boolean {
  const [page, id = ''] = route.parts;
  return page === 'e' || (page === 't' && !isDeviceTable(id));
}

function check(): void {
  if (isChecking || document.hidden || (isGuest() && !isReadyOffline())) return;
  isChecking = true;
  (workers ? checkForUpdate(workers) : fillBrowserCache())
    // The network is down, or the browser refuses storage. Play goes on, and the next check tries again.
    .catch(() => undefined)
    .finally(() => (isChecking = false));
}

export function keepOnDevice(): void {
  if (workers) {
    const askForReport = (): void => workers.controller?.postMessage(version);
    workers.onmessage = ({ data }: MessageEvent<CacheReport>) => (report = data);
    workers.oncontrollerchange = askForReport;
    askForReport();
  }
  check();
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('hashchange', updateBetweenMatches);
  addEventListener('hashchange', () => isReadyOffline() || check());
}
