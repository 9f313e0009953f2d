// What is stored outlives the browser, the version that stored it, and a field of the wrong kind.
import { chromium, type Page } from '@playwright/test';
import { guestAt, tableFor } from './support/company';
import { playedMatch } from './support/engine';
import { expect, test } from './support/fixtures';
import {
  button,
  cardsOf,
  fromMenu,
  finishedMatches,
  listedMatches,
  open,
  playable,
  playCard,
  startMatch,
} from './support/play';
import { addFile, exported, storeAsBefore, storedItems, storedSample } from './support/stored';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const storageKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage));

function withSample(name: string, url: string) {
  const origins = [{ ...JSON.parse(storedSample(name)), origin: new URL(url).origin }];
  return { storageState: { cookies: [], origins } };
}

test('what was shown is there after the browser is killed', async ({ server, launchOptions }) => {
  // A killed browser's children go on writing here for a while, so it is left for the next run to remove.
  const profile = test.info().outputPath('profile');
  async function killedAfter<Result>(use: (page: Page) => Promise<Result>) {
    const context = await chromium.launchPersistentContext(profile, launchOptions);
    await context.addInitScript(`localStorage['alkort.settings'] = '{"speed":"instant"}'`);
    const page = await context.newPage();
    await page.goto(server.url);
    const result = await use(page);
    const closed = context.waitForEvent('close');
    (await context.newCDPSession(page)).send('Browser.crash').catch(() => undefined);
    await closed;
    return result;
  }

  await killedAfter(startMatch);
  const { log } = await playedMatch(1, { rounds: 1 });
  const logs = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`solo-${index}`, log]));
  await killedAfter(async (page) => {
    await expect(await listedMatches(page)).toHaveCount(1);
    await addFile(page, JSON.stringify({ kind: 'alkort-device', format: 1, storage: {}, logs }));
  });
  const [deals, hand] = await killedAfter(async (page) => {
    await open(page, '#/progress');
    await open(page, '#/daily');
    await button(page, 'Play Treikort').click();
    for (let card = 0; card < 7; card++) await playCard(page);
    return [page.url(), await cardsOf(page)] as const;
  });
  await killedAfter(async (page) => {
    await expect(await listedMatches(page)).toHaveCount(1);
    const matches = await finishedMatches(page);
    for (const more of ['Show more', 'Show more', 'Show more', 'Show all 200'])
      await button(page, more).click();
    await expect(matches).toHaveCount(200);
    await page.goto(deals);
    await expect.poll(() => cardsOf(page)).toEqual(hand);
  });
});

for (const sample of ['indexeddb-1.json', 'indexeddb-2.json']) {
  test(`the database in ${sample} opens whole, and its match plays on`, async ({ visit, server }) => {
    const page = await visit('', {}, withSample(sample, server.url));
    await expect(await finishedMatches(page)).toContainText([/^Alkort +Lost · Points 0–1/]);
    await expect(await listedMatches(page)).toContainText([/^Treikort +Hand 1 · Tricks/]);
    expect(await storedItems(page)).toHaveProperty(['lessons/suits'], true);
    expect((await storageKeys(page)).filter((key) => key !== 'alkort.settings')).toEqual([]);
    await link(page, /^Treikort/).click();
    await expect(page.locator('[data-card]')).toHaveCount(7);
    await playCard(page);
  });
}

test('a match that 0.2 stored and never listed is listed, and judged hands are moved', async ({
  visit,
  server,
}) => {
  const options = withSample('indexeddb-1.json', server.url);
  const [origin] = options.storageState.origins;
  const { items } = JSON.parse(storedSample('progress-1.json'));
  origin.localStorage = [];
  origin.indexedDB[0].stores[1].records = Object.entries(items).map(([key, value]) => ({ key, value }));
  const page = await visit('', {}, options);
  await expect(await listedMatches(page)).toHaveCount(1);
  await expect(await finishedMatches(page)).toHaveCount(1);
  expect(Object.keys(await storedItems(page)).filter((key) => /^(hands?|drill)\//.test(key))).toEqual([
    'hands/solo-sample/0001',
  ]);
  await open(page, '#/practise');
  await expect(page.locator('[data-card="KD"]')).toBeVisible();
});

test('a move to the new store that was cut short is finished, and an old tab’s writing is taken in', async ({
  visit,
}) => {
  const pads = JSON.parse(storedSample('pad-1.json'));
  const page = await visit('');
  await storeAsBefore(page, pads);
  await button(page, 'Play Alkort').waitFor();
  const moved = await storedItems(page);
  await storeAsBefore(page, pads);
  await expect.poll(() => storageKeys(page)).toEqual(['alkort.settings']);
  expect(await storedItems(page)).toEqual(moved);

  const oldTab = await page.context().newPage();
  await oldTab.goto(page.url());
  const pad = pads['alkort.pad.cabin'];
  const later = {
    ...pad,
    hands: [...pad.hands, { winner: 'N' }],
    earlier: [...pad.earlier, pad.updated],
    updated: 2e12,
  };
  await oldTab.evaluate((json) => localStorage.setItem('alkort.pad.cabin', json), JSON.stringify(later));
  await expect.poll(() => storageKeys(page)).toEqual(['alkort.settings']);
  const after = await storedItems(page);
  expect([Object.keys(after), after['pads/cabin'].hands]).toEqual([Object.keys(moved), later.hands]);
});

test('without IndexedDB or WebAssembly, a seat survives a reload and is exported', async ({
  visit,
  server,
}) => {
  const thora = await tableFor(server, 'treikort', 2);
  const jon = await guestAt(server, thora, 'Jón');
  const page = await visit('');
  await page.addInitScript(() => {
    const names = Object.getOwnPropertyNames(window).filter((name) =>
      /^(IDB|indexedDB|WebAssembly)/.test(name),
    );
    for (const name of names) Reflect.deleteProperty(window, name);
  });
  await page.reload();
  await open(page, jon.personal);
  await page.locator('[data-card]').first().waitFor();
  const hand = await cardsOf(page);
  await page.reload();
  await expect.poll(() => cardsOf(page)).toEqual(hand);
  await expect(await listedMatches(page)).toContainText('Þóra');
  await expect(page.getByText('Nothing is being saved')).toBeHidden();
  expect(JSON.parse(await exported(page)).seats).toEqual({ [jon.id]: [jon.token] });
});

test('looking at a match, or renaming a pad’s player, changes no date', async ({ visit, server }) => {
  const page = await visit('', {}, { ...withSample('indexeddb-1.json', server.url), timezoneId: 'UTC' });
  await (await finishedMatches(page)).click();
  await button(page, 'Rematch').waitFor();
  await expect(await finishedMatches(page)).toContainText([/Lost.* Dec 26 11:03$/]);

  await storeAsBefore(page, JSON.parse(storedSample('pad-1.json')));
  await open(page, '#/cards/pad/kitchen');
  await button(page, 'Players').click();
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Þórunn');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await open(page, '#/cards');
  await expect(link(page, /^Þórunn/)).toContainText('Dec 25');
});

test('a stored field of the wrong kind costs only that field', async ({ visit }) => {
  const page = await visit('', {
    language: 'de',
    rules: { alkort: null, treikort: { game: 'chess' } },
    name: 7,
  });
  await storeAsBefore(page, {
    'alkort.table.abc': {
      token: 'one',
      updated: 'today',
      game: 'treikort',
      friends: null,
      score: {},
      hand: 4,
    },
    'alkort.progress': { lessons: 3 },
    'alkort.pad.x': [],
    'alkort.deals.x': null,
    'alkort.waiting.matches/abd': { summary: 5 },
    'alkort.waiting.seats/abd': 'one',
  });
  await expect(await listedMatches(page)).toContainText('Hand 4');
  await startMatch(page);
  await playable(page).first().waitFor();
});

test('Progress is in reach when no match is listed', async ({ visit }) => {
  const page = await visit('');
  await addFile(page, storedSample('progress-1.json'));
  await open(page, '#/');
  await startMatch(page);
  await fromMenu(page, 'Delete the match');
  await page
    .getByRole('dialog')
    .last()
    .getByRole('button', { name: /^Delete/ })
    .click();
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('You have 1.')).toBeVisible();
});
