/** A guest downloads what his table needs, and the engine only when he asks for something that needs it. */
import type { Page } from '@playwright/test';
import { tableFor } from './support/company';
import { button, fromMenu, playable, playMatch } from './support/play';
import { expect, isEngineFile, readyOffline, test } from './support/site';

/** The engine's files that the page has fetched, and the service workers that could fetch more. */
async function downloadsOf(page: Page) {
  const { files, workers } = await page.evaluate(async () => ({
    files: performance.getEntriesByType('resource').map(({ name }) => name),
    workers: (await navigator.serviceWorker?.getRegistrations())?.length ?? 0,
  }));
  return { files: files.filter((name) => isEngineFile(name) || name.endsWith('release.json')), workers };
}

for (const host of ['127.0.0.1', 'alkort.test']) {
  test(`a guest plays a match and reads the rules without the engine (${host})`, async ({
    visit,
    server,
  }) => {
    const { personal } = await tableFor(server, 'alkort', 1, { rules: { target: 1 } });
    const page = await visit(`http://${host}:${server.port}/${personal}`);
    await playable(page).first().waitFor();
    await fromMenu(page, 'Rules');
    await expect(page.getByRole('dialog').last().getByRole('heading', { level: 3 }).first()).toBeVisible();
    await page.reload();
    await playMatch(page);
    await button(page, 'Judge my play').waitFor();
    expect(await downloadsOf(page)).toEqual({ files: [], workers: 0 });

    await button(page, 'Judge my play').click();
    await expect(page.getByText(/^Accuracy/)).toBeVisible();
  });
}

test('a guest at an evening gets the app only once he goes to the first screen', async ({
  visit,
  server,
}) => {
  const { id } = await server.api('POST', 'evenings', { game: 'alkort', rounds: 1, hands: 1 });
  const page = await visit(`http://127.0.0.1:${server.port}/#/e/${id}`);
  await page.getByLabel('Your name').fill('Ása');
  await button(page, 'Join').click();
  await expect(page.getByText('You are in, Ása')).toBeVisible();
  expect(await downloadsOf(page)).toEqual({ files: [], workers: 0 });

  await page.evaluate(() => void (location.hash = '#/'));
  await expect(readyOffline(page)).toBeVisible();
});

test('the service worker that notifies a guest keeps no files, and gives way to the one that does', async ({
  visit,
  server,
}) => {
  const { personal } = await tableFor(server, 'alkort', 1);
  const page = await visit(`http://127.0.0.1:${server.port}/${personal}`);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('service-worker.js?notifications-only');
    await navigator.serviceWorker.ready;
  });
  await page.reload();
  await playable(page).first().waitFor();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  await page.evaluate(() => void (location.hash = '#/'));
  await expect(readyOffline(page)).toBeVisible();
});
