// An export holds everything, and adding one to a device only adds.
import type { Page } from '@playwright/test';
import { guestAt, tableFor } from './support/company';
import { playedMatch } from './support/engine';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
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
import { addFile, chooseFile, exported, storeAsBefore, storedItems, storedSample } from './support/stored';

const FORMAT_1 = storedSample('device-1.json');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function expectRefusal(page: Page, content: string | Buffer, cause: string) {
  await chooseFile(page, content);
  await expect(page.getByRole('alert')).toContainText(cause);
  await button(page, 'OK').click();
}

test('a file moves a match to another device, and merges with no loss and no doubles', async ({ visit }) => {
  const [phone, tablet] = [await visit('', { name: 'Þóra' }), await visit('', { theme: 'dark' })];
  await storeAsBefore(phone, { 'alkort.progress': { lessons: ['suits'] } });
  await storeAsBefore(tablet, { 'alkort.progress': { lessons: ['mukur'] } });
  const url = await startMatch(phone);
  await playCard(phone);
  const hand = await cardsOf(phone);

  const first = await exported(phone);
  await chooseFile(tablet, `\ufeff${first}\r\n`);
  await expect(tablet.getByText('Added or brought up to date: 1 match and 1 lesson.')).toBeVisible();
  await chooseFile(tablet, first);
  await expect(tablet.getByText('nothing that is new')).toBeVisible();
  const both = JSON.parse(await exported(tablet));
  expect(both.lessons).toEqual({ suits: true, mukur: true });
  expect(both.settings).toEqual({ format: 1, speed: 'instant', theme: 'dark' });
  await button(tablet, 'Use the file’s settings too').click();
  expect(JSON.parse(await exported(tablet)).settings).toMatchObject({ name: 'Þóra' });
  await (await listedMatches(tablet)).click();
  await expect.poll(() => cardsOf(tablet)).toEqual(hand);

  // Both play on, differently. Each then keeps both matches, however often they swap files.
  await phone.goto(url);
  await playCard(phone, 'first');
  await playCard(tablet, 'last');
  for (const [from, to, news] of [
    [phone, tablet, '1 match.'],
    [tablet, phone, '1 match and 1 lesson.'],
    [phone, tablet, 'nothing that is new'],
  ] as const) {
    await chooseFile(to, await exported(from));
    await expect(to.getByText(news)).toBeVisible();
    await expect(await listedMatches(to)).toHaveCount(2);
  }
});

test('each copy of a match shows its own accuracy and luck', async ({ visit }) => {
  const file = (log: object[]) =>
    JSON.stringify({ ...JSON.parse(FORMAT_1), storage: {}, logs: { 'solo-a': log } });
  const verdictOf = async (page: Page, href: string) => {
    await listedMatches(page);
    await open(page, href);
    await page.getByText(/^Accuracy/).waitFor({ timeout: 60_000 });
    return page.getByText(/^(Accuracy|Luck)/).allTextContents();
  };
  const files = [];
  for (const seed of [1, 2]) files.push(file((await playedMatch(seed, { rounds: 1 })).log));
  const [one, both] = [await visit(''), await visit('')];
  await addFile(one, files[1]);
  await addFile(both, files[0]);
  const first = await verdictOf(both, '#/t/solo-a');
  await addFile(both, files[1]);
  const copy = await (await finishedMatches(both)).and(both.locator('[href*="_"]')).getAttribute('href');
  const second = await verdictOf(one, '#/t/solo-a');
  expect(second).not.toEqual(first);
  expect([await verdictOf(both, '#/t/solo-a'), await verdictOf(both, copy ?? '')]).toEqual([first, second]);
});

test('an organiser who adds a guest’s file can still run the evening, and so can the guest’s phone', async ({
  visit,
  server,
}) => {
  const { id, token } = await server.api('POST', 'evenings', { game: 'alkort', rounds: 1, hands: 1 });
  const [laptop, phone] = [
    await visit(`#/e/${id}/organiser/${token}`),
    await visit(`#/e/${id}`, { name: 'Þóra' }),
  ];
  const organising = (page: Page) => page.getByText('Add a guest who has no phone');
  await organising(laptop).waitFor();
  await phone.getByRole('button', { name: /^Join/ }).click();
  await expect.poll(async () => (await storedItems(phone))[`evenings/${id}`]?.joined).toBeTruthy();

  const files = [await exported(phone), await exported(laptop)];
  await addFile(laptop, files[0]);
  await open(laptop, `#/e/${id}`);
  await expect(organising(laptop)).toBeVisible();
  await expect(button(laptop, 'Go on as Þóra')).toBeVisible();
  await inspect(laptop, 'evening-two-parts');

  await addFile(phone, files[1]);
  await open(phone, `#/e/${id}`);
  await button(phone, 'Become the organiser').click();
  await expect(organising(phone)).toBeVisible();
});

test('a seat at a table is kept beside the one that a file brings', async ({ visit, server }) => {
  const thora = await tableFor(server, 'treikort', 2);
  const [hers, his] = [
    await visit(thora.personal),
    await visit((await guestAt(server, thora, 'Jón')).personal),
  ];
  for (const page of [hers, his]) await page.locator('[data-card]').first().waitFor();
  const hands = [await cardsOf(hers), await cardsOf(his)];
  await addFile(hers, await exported(his));
  await open(hers, thora.link);
  await expect.poll(() => cardsOf(hers)).toEqual(hands[0]);
  await fromMenu(hers, 'Go on as Jón');
  await expect.poll(() => cardsOf(hers)).toEqual(hands[1]);
});

test('another site’s table is not listed as waiting', async ({ visit }) => {
  const page = await visit('');
  const table = { token: 'theirs', updated: 1, game: 'alkort', friends: ['Jón'], hand: 2, yourTurn: true };
  await addFile(
    page,
    JSON.stringify({ ...JSON.parse(FORMAT_1), storage: { 'table.0123abcd': table }, logs: {} }),
  );
  await expect(await listedMatches(page)).toContainText('No seat on this site');
  await expect(page.getByText('Your turn')).toBeHidden();
});

test('a file with a changed card is refused whole, and a good file mends a damaged match', async ({
  visit,
}) => {
  const good = JSON.parse(FORMAT_1);
  const damaged = JSON.parse(FORMAT_1);
  damaged.logs['solo-r31rbpg73qqt'][2].changes = '[{"type":"moved","move":"8X"}]';
  const page = await visit('');
  await expectRefusal(page, JSON.stringify(damaged), 'damaged at “logs.solo-r31rbpg73qqt”');
  expect(await storedItems(page)).toEqual({});

  // As 0.2 stored such a file.
  const stored = JSON.parse(storedSample('indexeddb-1.json'));
  const isDamaged = ({ key }) => key.join() === 'solo-r31rbpg73qqt,3';
  stored.indexedDB[0].stores[0].records.find(isDamaged).value = damaged.logs['solo-r31rbpg73qqt'][2];
  const origins = [{ ...stored, origin: new URL(page.url()).origin }];
  const spoilt = await visit('#/t/solo-r31rbpg73qqt', {}, { storageState: { cookies: [], origins } });
  await expect(spoilt.getByRole('heading', { name: 'This match is damaged' })).toBeVisible();
  await addFile(page, await exported(spoilt));
  await addFile(spoilt, JSON.stringify(good));
  await expect(await finishedMatches(spoilt)).toHaveCount(1);
  await expect(await listedMatches(spoilt)).toHaveCount(1);
  await link(spoilt, /^Treikort/).click();
  await expect(spoilt.locator('[data-card]')).toHaveCount(7);
});

test('nothing is added when storage fills up half way', async ({ visit }) => {
  const page = await visit('');
  await page.evaluate(`{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith('lessons')) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  }`);
  await expectRefusal(page, FORMAT_1, 'storage is full or blocked, so nothing was added');
  expect(JSON.parse(await exported(page))).toMatchObject({ kind: 'alkort-device' });
  expect([await storedItems(page), JSON.parse(await exported(page)).logs]).toEqual([{}, {}]);
});

test('a file that is damaged, too large, too new or not UTF-8 is refused with the cause', async ({
  visit,
}) => {
  const page = await visit('');
  const sample = JSON.parse(FORMAT_1);
  for (const [content, cause] of [
    [FORMAT_1.slice(0, -40), 'cut short or damaged'],
    ['game = "alkort"', 'That is not a file that'],
    ['{"kind": "something else"}', 'That is not a file that'],
    [JSON.stringify({ ...sample, format: 3 }), 'newer version'],
    [Buffer.from(FORMAT_1, 'latin1'), 'another encoding than UTF-8'],
    [JSON.stringify({ ...sample, storage: { 'pad.a': { hands: 7 } } }), 'damaged at “storage.pad.a”'],
    [JSON.stringify({ ...sample, logs: { 'solo-a': [{ seq: -1 }] } }), 'damaged at “logs.solo-a.0.seq”'],
  ] as const) {
    await expectRefusal(page, content, cause);
  }
  await page.locator('input[type="file"]').evaluate((input: HTMLInputElement) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(Array(513).fill(new Blob([new Uint8Array(2 ** 20)])), 'large.json'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(page.getByRole('alert')).toContainText('larger than 512 MiB');
  await button(page, 'OK').click();
  await expect(await listedMatches(page)).toHaveCount(0);
});

test('an export of format 1 opens whole', async ({ visit }) => {
  const page = await visit('');
  const { logs } = JSON.parse(FORMAT_1);
  await chooseFile(page, FORMAT_1);
  await expect(page.getByText('2 matches and 1 lesson.')).toBeVisible();
  await inspect(page, 'backup');
  const again = JSON.parse(await exported(page));
  const changesOf = (log) => log.flatMap(({ changes }) => JSON.parse(changes));
  for (const id of Object.keys(logs)) expect(changesOf(again.logs[id])).toMatchObject(changesOf(logs[id]));
  await expect(await finishedMatches(page)).toContainText([/^Alkort +Lost/]);
  await expect(await listedMatches(page)).toContainText([/^Treikort +Hand 1/]);
  await link(page, /^Treikort/).click();
  await playable(page).first().waitFor();
});

test('an export of format 2 opens whole', async ({ visit }) => {
  const page = await visit('');
  const sample = storedSample('device-2.json');
  await addFile(page, sample);
  const { settings, ...kept } = JSON.parse(sample);
  expect(settings.name).toBe('Þóra');
  expect(JSON.parse(await exported(page))).toMatchObject(kept);
});
