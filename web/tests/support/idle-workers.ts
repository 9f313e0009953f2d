import type { Page } from '@playwright/test';

const PATIENCE_MS = 4000;

/**
 * Now and then a new service worker has to wait until the old one is stopped for being idle. Chromium does not
 * stop one that Playwright is attached to, so this does. A new one that never asks to take over still waits.
 */
export async function stopIdleWorkers(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const timers = new Map<string, NodeJS.Timeout>();
  let active = '';
  // Only the old one: if the new one is stopped as it takes over, the open tabs' requests go past it.
  // The page may have closed by then.
  const stop = () => devTools.send('ServiceWorker.stopWorker', { versionId: active }).catch(() => undefined);
  devTools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status } of versions) {
      clearTimeout(timers.get(versionId));
      if (status === 'activated') active = versionId;
      if (status === 'installed') timers.set(versionId, setTimeout(stop, PATIENCE_MS));
    }
  });
  await devTools.send('ServiceWorker.enable');
}
