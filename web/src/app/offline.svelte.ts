/** Keeps the client on the device, and moves to a new version when that disturbs nobody. */
import { hasSimd } from '../backend/device/simd';
import { unsaved } from '../device/unsaved';
import { fillBrowserCache, quiet } from './downloads';
import { version } from './hosting';
import { hostsRelease, loadEveryPage } from './pages';
import { type CacheReport, filesToKeep, isImmutable } from './release';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Missing over plain HTTP, and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export const canWorkOffline = workers !== undefined;

let report: CacheReport | null = $state.raw(null);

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
async function fetchTheRest(): Promise<void> {
  const release = await hostsRelease();
  if (release.version !== version) return;
  await loadEveryPage();
  await fillBrowserCache(
    filesToKeep(release, hasSimd)
      .map(({ path }) => path)
      .filter(isImmutable),
  );
}

function check(): void {
  if (document.hidden) return;
  void quiet()
    .then(() => (workers ? checkForUpdate(workers) : fetchTheRest()))
    // The network is down, or the browser refuses storage. Play goes on, and the next check tries again.
    .catch(() => undefined);
}

export function keepOnDevice(): void {
  if (workers) {
    const askForReport = (): void => workers.controller?.postMessage(version);
    workers.onmessage = ({ data }) => (report = data);
    workers.oncontrollerchange = askForReport;
    askForReport();
  }
  check();
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('hashchange', updateBetweenMatches);
}
