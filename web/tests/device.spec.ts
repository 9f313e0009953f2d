// Nothing that is played on the device is lost, whatever its tabs, storage and worker do.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, cardsOf, open, playable, playHand } from './support/play';
import { addFile, chooseFile, exported, storedSample } from './support/stored';

async function startMatch(page: Page) {
  await button(page, 'Play Treikort').click();
  await playable(page).first().waitFor();
  return page.url();
}

/** Plays a card, and waits for the next turn. */
async function playCard(page: Page, which: 'first' | 'last' = 'first') {
  const held = (await cardsOf(page)).length;
  await playable(page)[which]().click();
  await expect(page.locator('[data-card]')).toHaveCount(held - 1);
  await playable(page).first().waitFor();
}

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

async function listedMatches(page: Page) {
  await open(page, '#/');
  await button(page, 'Play Treikort').waitFor();
  return page.locator('a[href^="#/t/"]');
}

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
  await page.evaluate(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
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

test('a file moves a match to another device, and merges with no loss and no doubles', async ({ visit }) => {
  const [phone, tablet] = [await visit('', { name: 'Þóra' }), await visit('', { theme: 'dark' })];
  const url = await startMatch(phone);
  await playCard(phone);
  const hand = await cardsOf(phone);
  await phone.evaluate(() => localStorage.setItem('alkort.progress', '{"lessons": ["suits"]}'));
  await tablet.evaluate(() => localStorage.setItem('alkort.progress', '{"lessons": ["suits", "mukur"]}'));

  const first = await exported(phone);
  await chooseFile(tablet, `\ufeff${first}\r\n`);
  await expect(tablet.getByText('One match was added')).toBeVisible();
  await chooseFile(tablet, first);
  await expect(tablet.getByText('no match that is new')).toBeVisible();
  expect(JSON.parse(await exported(tablet)).storage).toMatchObject({
    settings: { name: 'Þóra', theme: 'dark' },
    progress: { lessons: ['suits', 'mukur'] },
  });
  await (await listedMatches(tablet)).click();
  await expect.poll(() => cardsOf(tablet)).toEqual(hand);

  // Both play on, differently. Each then keeps both matches, however often they swap files.
  await phone.goto(url);
  await playable(phone).first().waitFor();
  await playCard(phone, 'first');
  await playCard(tablet, 'last');
  for (const [from, to, news] of [
    [phone, tablet, 'One match was added'],
    [tablet, phone, 'One match was added'],
    [phone, tablet, 'no match that is new'],
  ] as const) {
    await chooseFile(to, await exported(from));
    await expect(to.getByText(news)).toBeVisible();
    await expect(await listedMatches(to)).toHaveCount(2);
  }
});

test('a move that had help on either device stays marked', async ({ visit }) => {
  const [phone, tablet] = [await visit(''), await visit('')];
  const url = await startMatch(phone);
  await addFile(tablet, await exported(phone));
  const hint = async (page: Page) => {
    await button(page, 'Hint').click();
    await expect(page.locator('[data-card]:focus')).toBeVisible();
  };
  for (const page of [phone, tablet]) await page.goto(url);
  await hint(phone);
  await playCard(tablet);
  await hint(tablet);

  const files = [await exported(phone), await exported(tablet)];
  for (const page of [phone, tablet]) {
    for (const file of files) await addFile(page, file);
    const { aided } = JSON.parse(await exported(page)).storage[`table.${url.split('/').at(-1)}`];
    expect(aided.sort()).toEqual(['1.1', '1.2']);
  }
});

const SAMPLE = storedSample('device-1.json');

test('a file that is damaged, too large or too new is refused with the cause', async ({ visit }) => {
  const page = await visit('');
  const sample = JSON.parse(SAMPLE);
  for (const [content, cause] of [
    [SAMPLE.slice(0, -40), 'cut short or damaged'],
    ['game = "alkort"', 'That is not a file that'],
    ['{"kind": "something else"}', 'That is not a file that'],
    [JSON.stringify({ ...sample, format: 2 }), 'newer version'],
    [JSON.stringify({ ...sample, storage: { settings: { language: 'xx' } } }), 'storage.settings.language'],
    [JSON.stringify({ ...sample, logs: { 'solo-a': [{ seq: -1 }] } }), 'damaged at “logs.solo-a.0.seq”'],
  ]) {
    await chooseFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
    await button(page, 'OK').click();
  }
  await page.locator('input[type="file"]').evaluate((input: HTMLInputElement) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(2 ** 26 + 1)], 'large.json'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(page.getByRole('alert')).toContainText('larger than 64 MiB');
  await button(page, 'OK').click();
  await expect(await listedMatches(page)).toHaveCount(0);
});

test('an export of format 1 opens whole', async ({ visit }) => {
  const page = await visit('');
  const { logs, storage } = JSON.parse(SAMPLE);
  await chooseFile(page, SAMPLE);
  await expect(page.getByText(`${Object.keys(logs).length} matches were added`)).toBeVisible();
  await inspect(page, 'backup');
  const again = JSON.parse(await exported(page));
  expect(again.logs).toEqual(logs);
  expect(again.storage).toMatchObject(storage);
  for (const id of Object.keys(logs)) {
    await open(page, `#/t/${id}`);
    await expect(button(page, 'Menu')).toBeAttached();
    await listedMatches(page);
  }
});

test('a database of format 1 opens whole, and its match plays on', async ({ browser, server }) => {
  const stored = JSON.parse(storedSample('indexeddb-1.json'));
  const origins = [{ ...stored, origin: new URL(server.url).origin }];
  const page = await browser.newPage({ storageState: { cookies: [], origins } });
  await page.goto(server.url);
  await (await listedMatches(page)).filter({ hasText: 'Treikort' }).click();
  await expect(page.locator('[data-card]')).toHaveCount(7);
  await playable(page).first().waitFor();
  await playCard(page);
  await page.close();
});
