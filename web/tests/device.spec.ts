// Nothing that is played on the device is lost, whatever its tabs, storage and worker do.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, cardsOf, listedMatches, playable, playCard, playHand, startMatch } from './support/play';
import { exported } from './support/stored';

/** Runs `script` with the store of logs as `entries`. */
const inStorage = (page: Page, script: string) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('alkort').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('entries', 'readwrite');
      const entries = transaction.objectStore('entries');
      const request = ${script};
      transaction.oncomplete = () => resolve(request.result, database.close());
    };
  })`);

test('a match against bots asks the server nothing, and is there after a reload', async ({ visit }) => {
  const page = await visit('');
  const asked: string[] = [];
  // The first screen asks for the open tables, whatever is played afterwards.
  page.on('request', (request) => /\/api\/(?!open-tables)/.test(request.url()) && asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await startMatch(page);
  await playCard(page);
  const hand = await cardsOf(page);
  await page.reload();
  await expect.poll(() => cardsOf(page)).toEqual(hand);
  expect(asked).toEqual([]);
});

test('a card is shown as played only once it is stored', async ({ visit }) => {
  const page = await visit('');
  await startMatch(page);
  // An open transaction makes every later one wait.
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('alkort').onsuccess = ({ target }) => {
      const entries = target.result.transaction('entries', 'readwrite').objectStore('entries');
      const hold = () => { if (!window.released) entries.count().onsuccess = hold; };
      resolve(hold());
    };
  })`);
  await playable(page).first().click();
  await expect(page.getByText('No answer yet')).toBeVisible();
  await expect(page.locator('[data-card]')).toHaveCount(9);
  await page.evaluate('window.released = true');
  await expect(page.locator('[data-card]')).toHaveCount(8);
});

test('two tabs that play at once play one card, and both show it', async ({ visit }) => {
  const page = await visit('');
  const url = await startMatch(page);
  const other = await page.context().newPage();
  await other.goto(url);
  await playable(other).first().waitFor();
  // Neither hears of the other's move before making its own.
  for (const tab of [page, other])
    await tab.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await Promise.all([playable(page).first().click(), playable(other).last().click()]);
  for (const tab of [page, other]) await expect(tab.locator('[data-card]')).toHaveCount(8);
  expect(await cardsOf(other)).toEqual(await cardsOf(page));

  for (const tab of [page, other]) await tab.reload();
  await playable(other).first().waitFor();
  await playable(page).first().waitFor();
  await playCard(page);
  await expect.poll(() => cardsOf(other)).toEqual(await cardsOf(page));
});

test('with storage blocked, play goes on and the page says that nothing is saved', async ({ visit }) => {
  const page = await visit('');
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await page.reload();
  await startMatch(page);
  await expect(page.getByRole('complementary')).toContainText('Nothing is being saved');
  await inspect(page, 'not-saved');
  await button(page, 'OK').click();
  await playHand(page);
  expect(Object.keys(JSON.parse(await exported(page)).logs)).toHaveLength(1);
});

test('moves made while storage was full are saved once there is room', async ({ visit }) => {
  const page = await visit('');
  await startMatch(page);
  await page.evaluate(`{
    const add = IDBObjectStore.prototype.add;
    window.isFull = true;
    IDBObjectStore.prototype.add = function (...args) {
      if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
      return add.apply(this, args);
    };
  }`);
  await playCard(page);
  await expect(page.getByRole('complementary')).toContainText('Nothing is being saved');
  await page.evaluate('window.isFull = false');
  await playCard(page);
  await expect(page.getByRole('complementary')).toBeHidden();
  await page.reload();
  await expect(page.locator('[data-card]')).toHaveCount(7);
});

test('a damaged match says so, can be removed, and spoils no other', async ({ visit }) => {
  const page = await visit('');
  const damaged = await startMatch(page);
  await listedMatches(page);
  const sound = await startMatch(page);
  await listedMatches(page);
  await inStorage(page, `entries.put({ seq: 0, at: 0, changes: '[{' }, ['${damaged.split('/').at(-1)}', 0])`);
  await page.goto(damaged);
  await expect(page.getByRole('heading', { name: 'This match is damaged' })).toBeVisible();
  await page.goto(sound);
  await playable(page).first().waitFor();
  await playCard(page);

  await listedMatches(page);
  await button(page, 'Remove from this device').last().click();
  await button(page, 'Remove').click();
  await expect(await listedMatches(page)).toHaveCount(1);
  const keys = (await inStorage(page, 'entries.getAllKeys()')) as [string, number][];
  expect([...new Set(keys.map(([id]) => id))]).toEqual([sound.split('/').at(-1)]);
});

for (const [fate, script] of [
  ['dies without a word', 'close()'],
  [
    'fails in the middle of a call',
    'crypto.getRandomValues = () => { throw new WebAssembly.RuntimeError() }, 0',
  ],
]) {
  test(`a worker that ${fate} is replaced`, async ({ visit }) => {
    const page = await visit('');
    await startMatch(page);
    const [worker] = page.workers();
    await worker.evaluate(`setTimeout(() => { ${script} })`);
    await playCard(page);
    expect(page.workers()).not.toContain(worker);
  });
}
