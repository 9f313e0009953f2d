/** The service worker: one visit is enough, and versions follow one another whole. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { minifySync } from 'vite';
import { stopIdleWorkers } from './support/idle-workers';
import {
  button,
  caption,
  cardsOf,
  log,
  ONE_HAND,
  ONE_ROUND,
  playable,
  playHand,
  playMatch,
} from './support/play';
import { expect, isEngineFile, readyOffline, test } from './support/site';

const NEXT_TAGLINE = 'The next build.';

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const cachedUrls = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
const versionOf = (page: Page) => page.locator('meta[name="alkort-version"]').getAttribute('content');

/** What an app that is never closed does whenever it comes to the front. */
const comeToFront = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Something for the host to wait on. */
function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

async function untilNextBuildIsCached(page: Page) {
  await stopIdleWorkers(page);
  const takenOver = page.evaluate(
    () =>
      new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true)),
      ),
  );
  await comeToFront(page);
  await takenOver;
}

test('after one visit, everything solo works with the host gone', async ({
  playwright,
  launchOptions,
  site,
}, info) => {
  const faults: string[] = [];
  async function startBrowser() {
    const browser = await playwright.chromium.launchPersistentContext(
      info.outputPath('profile'),
      launchOptions,
    );
    browser.on('weberror', (error) => faults.push(String(error.error().stack)));
    browser.setDefaultTimeout(40_000);
    const settings = JSON.stringify({ speed: 'instant', level: 'expert', ...ONE_ROUND });
    const page = await browser.newPage();
    await page.addInitScript((settings) => localStorage.setItem('alkort.settings', settings), settings);
    await page.goto(site.url);
    await expect(readyOffline(page)).toBeVisible();
    return page;
  }
  await (await startBrowser()).context().close();
  // Each of the engine's two modules is fetched once.
  expect(site.requests.filter(({ path }) => path.endsWith('.gzip'))).toHaveLength(2);
  site.stop();
  const page = await startBrowser();

  await button(page, 'Play Treikort').click();
  await playable(page).first().waitFor();
  await button(page, 'Hint').click();
  await expect(log(page).locator('p').last()).toHaveText(/^Play \w+ of \w+\./);
  await playMatch(page);
  await page.getByRole('link', { name: 'Review and share' }).click();
  await expect(page.getByRole('img', { name: /^Expected tricks: / })).toBeVisible();

  await page.goto(`${site.url}#/learn/alkort`);
  await page.locator('[data-card="AC"][aria-disabled="false"]').click();
  await expect(button(page, 'Next lesson')).toBeVisible();

  await page.goto(`${site.url}#/puzzles/daily`);
  const verdict = page.getByRole('button', { name: /^(Try again|Next puzzle)$/ });
  const step = playable(page).or(button(page, 'Continue'));
  do {
    await step.first().click();
    await step.or(verdict).first().waitFor();
  } while (await verdict.isHidden());
  await expect(caption(page)).toContainText(/Solved!|short/);

  await page.goto(`${site.url}#/cards/trick/alkort`);
  for (const card of ['ace of spades', '2 of hearts', '3 of clubs', '6 of clubs']) {
    await button(page, card).click();
  }
  await expect(page.getByRole('log')).toContainText('2 of hearts wins.');
  await page.goto(`${site.url}#/cards/new/treikort`);
  await button(page, 'Start').click();
  await expect(page.getByText('Player 1 deals.')).toBeVisible();

  await page.goto(site.url);
  await button(page, 'Íslenska').click();
  await expect(page.getByText('Tilbúið til notkunar án nets')).toBeVisible();
  await page.context().close();
  expect(faults).toEqual([]);
});

test('a new build waits for the hand in play, and breaks no open tab', async ({ visit, site }) => {
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  const older = await versionOf(page);
  const reader = await page.context().newPage();
  await reader.goto(`${site.url}#/import`);
  await page.bringToFront();
  await button(page, 'Play Treikort').click();
  await playable(page).first().click();
  await expect(page.locator('[data-card]')).toHaveCount(8);

  await site.publishNextBuild(NEXT_TAGLINE);
  site.requests = [];
  await untilNextBuildIsCached(page);
  expect(
    site.requests.filter(({ path }) => isEngineFile(path)),
    'unchanged files',
  ).toEqual([]);
  await playHand(page);
  await button(page, 'Next hand').click();
  await playable(page).first().click();
  await playable(page).first().waitFor();
  const held = await cardsOf(page);
  expect(await versionOf(page)).toBe(older);

  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Finish later' }).click();
  await expect(page.getByText(NEXT_TAGLINE)).toBeVisible();
  await expect(readyOffline(page)).toBeVisible();
  await page.getByRole('link', { name: /^Treikort Hand 2/ }).click();
  await playable(page).first().waitFor();
  expect(await cardsOf(page)).toEqual(held);

  // This tab now needs a file of the older build that it has never loaded, and that the host has deleted.
  await reader.goto(`${site.url}#/learn/alkort`);
  await playable(reader).first().waitFor();
  expect(await versionOf(reader)).toBe(older);
  await reader.close();
  await page.reload();
  const cachedCode = async () =>
    (await cachedUrls(page)).flatMap((url) => url.split('/static/').slice(1)).sort();
  await expect.poll(cachedCode).toEqual(readdirSync(join(site.folder, 'static')).sort());
});

test('a player who only plays rematches gets the new build at one', async ({ visit, site }) => {
  const page = await visit(site.url, ONE_HAND);
  await expect(readyOffline(page)).toBeVisible();
  const older = await versionOf(page);
  await button(page, 'Play Alkort').click();
  await playable(page).first().waitFor();
  const firstMatch = page.url();

  await site.publishNextBuild(NEXT_TAGLINE);
  await untilNextBuildIsCached(page);
  await playMatch(page);
  expect(await versionOf(page)).toBe(older);
  await Promise.all([page.waitForEvent('load'), button(page, 'Rematch').click()]);
  expect(await versionOf(page)).not.toBe(older);
  expect(page.url()).not.toBe(firstMatch);
  await playMatch(page);
});

test('a build that is not whole on the host is not used, and the older one goes on', async ({
  page,
  site,
}) => {
  // The browser's own cache then keeps the wrong file too.
  site.isThrifty = true;
  await page.goto(site.url);
  await expect(readyOffline(page)).toBeVisible();

  await site.publishNextBuild(NEXT_TAGLINE);
  const name = readdirSync(join(site.folder, 'static')).find((name) => name.startsWith('RulesPage'));
  const path = join(site.folder, `static/${name}`);
  const whole = readFileSync(path);
  writeFileSync(path, '<h1>A host’s own page for a missing file</h1>');
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    return new Promise((resolve) => worker?.addEventListener('statechange', () => resolve(worker.state)));
  });
  expect(outcome).toBe('redundant');
  expect(await cachedUrls(page)).not.toContain(`${site.url}static/${name}`);
  await page.reload();
  await expect(page.getByText('Two old Icelandic card games')).toBeVisible();

  writeFileSync(path, whole);
  await stopIdleWorkers(page);
  await expect(async () => {
    await comeToFront(page);
    await expect(page.getByText(NEXT_TAGLINE)).toBeVisible({ timeout: 3000 });
  }).toPass();
});

test('the very first tab plays on once it is ready for offline use', async ({ visit, site }) => {
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  site.stop();
  await button(page, 'Play Alkort').click();
  await playable(page).first().waitFor();
});

test('an emptied cache is filled again', async ({ visit, site }) => {
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(readyOffline(page)).toBeVisible();
  site.stop();
  await page.reload();
  await button(page, 'Play Alkort').click();
  await playable(page).first().waitFor();
});

test('a host that minifies files does not keep the app from working offline', async ({ visit, site }) => {
  const rewrite = (ending: string, change: (text: string) => string) => {
    for (const name of readdirSync(site.folder, { recursive: true, encoding: 'utf8' })) {
      const path = join(site.folder, name);
      if (name.endsWith(ending)) writeFileSync(path, change(readFileSync(path, 'utf8')));
    }
  };
  rewrite('.js', (code) => `${minifySync('file.js', code).code}\n// minified`);
  rewrite('.css', (styles) => `${styles}/* minified */`);
  rewrite('.json', (json) => JSON.stringify(JSON.parse(json)));
  rewrite('.html', (html) => html.replace(/="([\w-]+)"/g, '=$1').replace(/>\s+</g, '><'));
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  site.stop();
  await page.reload();
  await button(page, 'Play Alkort').click();
  await playable(page).first().waitFor();
});

test('the service worker of 0.2 gives way, and its files go with its last tab', async ({ context, site }) => {
  site.publish(join(import.meta.dirname, 'stored/client-0.2'));
  const [page, inHand] = [await context.newPage(), await context.newPage()];
  await page.goto(site.url);
  await expect(page.getByText('0.2 is cached')).toBeVisible();
  await inHand.goto(`${site.url}#/t/solo-0`);

  rmSync(site.folder, { recursive: true });
  site.write();
  await stopIdleWorkers(page);
  await comeToFront(page);
  await expect(readyOffline(page)).toBeVisible();
  site.stop();
  expect(await inHand.evaluate(async () => (await fetch('static/older.txt')).text())).toContain('only 0.2');

  await inHand.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([`alkort ${site.url} files`]);
  await button(page, 'Play Alkort').click();
  await playable(page).first().waitFor();
});

for (const origin of ['url', 'plainHttpUrl'] as const) {
  test(`the first hand does not wait for the downloads for later (${origin})`, async ({ page, site }) => {
    const underWay = () => site.requests.filter(({ isOpen }) => isOpen).map(({ path }) => path);
    const network = gate();
    site.beforeSending = (path) => path.endsWith('.bin') && network.opened;
    await page.goto(site[origin]);
    await expect.poll(underWay).toEqual([expect.stringMatching(/\.bin$/)]);

    await button(page, 'Play Alkort').click();
    await playable(page).first().waitFor();
    network.open();
    const sent = () => site.requests.filter(({ path, bytes }) => path.endsWith('.bin') && bytes);
    await expect.poll(() => new Set(sent().map(({ path }) => path)).size).toBe(4);
  });
}

test('under alkort serve, the API is never answered from the cache', async ({ visit, server }) => {
  const page = await visit(`http://127.0.0.1:${server.port}/`);
  await expect(readyOffline(page)).toBeVisible();
  for (const [path, isOurs] of [
    ['api/games', false],
    ['healthz', false],
    ['?from=a-link', true],
  ] as const) {
    const answered = page.waitForResponse((response) => response.url().endsWith(path));
    await page.evaluate((path) => fetch(path), path);
    expect([path, (await answered).fromServiceWorker()]).toEqual([path, isOurs]);
  }
});

test.describe('over plain HTTP, with no service worker', () => {
  test.use({ failingRequests: true });

  test('an open tab plays on when the server has gone', async ({ visit, server }) => {
    const page = await visit('', { level: 'expert' });
    // The last of the files, which come in the order of their names.
    await page.waitForFunction(() => {
      const fetched = performance.getEntriesByType('resource');
      return fetched.some(({ name }) => name.includes('/worker-'));
    });
    await server.kill();
    await button(page, 'Play Treikort').click();
    await playHand(page);
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.getByRole('img', { name: /^Expected tricks: / })).toBeVisible();
  });

  test('a tab whose files have left the host moves to the new build', async ({ visit, site }) => {
    // The downloads for later begin with this file, so they wait until the old files are gone.
    const published = gate();
    site.beforeSending = (path) => path === 'release.json' && published.opened;
    const page = await visit(site.plainHttpUrl);
    await button(page, 'Play Alkort').waitFor();
    const older = await versionOf(page);
    await site.publishNextBuild(NEXT_TAGLINE);
    published.open();
    await page.getByRole('link', { name: 'Open a link or a file' }).click();
    await expect(page.getByLabel('Link, message or record')).toBeVisible();
    expect(await versionOf(page)).not.toBe(older);
  });

  test('a tab whose engine has left the host moves to the new build', async ({ visit, site }) => {
    site.beforeSending = (path) => path === 'release.json' && gate().opened;
    const page = await visit(site.plainHttpUrl);
    await button(page, 'Play Alkort').waitFor();
    const older = await versionOf(page);
    // Only the engine is missing, so no other file can be the cause of the reload.
    site.write('--server', 'https://example.org/');
    const modules = readdirSync(join(site.folder, 'static')).filter((name) => name.endsWith('.gzip'));
    for (const name of modules) rmSync(join(site.folder, 'static', name));
    await Promise.all([page.waitForEvent('load'), button(page, 'Play Alkort').click()]);
    expect(await versionOf(page)).not.toBe(older);
  });

  test('“Try again” downloads a screen that failed, and nothing is preloaded', async ({ visit, site }) => {
    site.beforeSending = (path) => path === 'release.json' && gate().opened;
    const page = await visit(site.plainHttpUrl);
    await button(page, 'Play Alkort').waitFor();
    site.stop();
    await page.getByRole('link', { name: 'Open a link or a file' }).click();
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    await expect(page.locator('link[rel="modulepreload"]')).toHaveCount(0);
    await site.start();
    await button(page, 'Try again').click();
    await expect(page.getByLabel('Link, message or record')).toBeVisible();
  });
});
