// The first screen's doors, the box that opens anything, a class's challenge, and the player's own day.
import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { tableFor } from './support/company';
import { inspect } from './support/inspect';
import { button, ONE_HAND, open, playable, playHand } from './support/play';
import { sampleRecord } from './support/server';
import { expect, test } from './support/site';
import { addFile, storedChanges, storedSample } from './support/stored';

const [CHALLENGE, ANSWER] = storedSample('challenge-format-1.txt').trim().split('\n');
const ANNAS_DEVICE = storedSample('deals-format-1.json');

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const longestRun = (url: string) => Math.max(...url.split('-').map(({ length }) => length));

async function paste(page: Page, text: string) {
  await open(page, '#/open');
  await page.getByLabel('Link, message or record').fill(text);
  await button(page, 'Open').click();
}

test('each side has its level, kept for each game and shown on its card', async ({ site, visit }) => {
  const page = await visit(site.plainHttpUrl, { level: 'beginner', ...ONE_HAND });
  const card = (name: string) => page.getByRole('region', { name });
  await expect(card('Alkort')).toContainText('Standard · against Beginner · with Regular');
  await expect(page.getByText('language model')).toHaveCount(0);
  await button(page, 'Options').first().click();
  await page.getByRole('group', { name: 'Opponents' }).getByLabel('Regular').check();
  await page.getByRole('group', { name: 'Partner' }).getByLabel('Beginner').check();
  await page.getByRole('dialog').getByRole('button', { name: 'Play Alkort' }).click();
  await playable(page).first().waitFor();
  const [{ seats }] = await storedChanges(page);
  expect([seats.E.level, seats.S.level, seats.W.level]).toEqual(['regular', 'beginner', 'regular']);

  await open(page, '#/');
  await page.reload();
  await expect(card('Alkort')).toContainText('against Regular · with Beginner');
  await expect(card('Treikort')).toContainText(/against Beginner\s*Play/);
  await button(page, 'Íslenska').click();
  await expect(page.getByText('skrifaður af mállíkani')).toBeVisible();
});

test('every address of 0.2 still opens', async ({ visit }) => {
  const page = await visit('');
  const titles = {
    daily: 'Today',
    puzzles: 'Puzzles',
    learn: 'Learn',
    progress: 'Progress',
    practise: 'Practise my mistakes',
    import: 'Open a link or a file',
    backup: 'Back up or move',
    cards: 'Play with real cards',
    evenings: 'Card evening',
    'rules/treikort': 'Treikort',
  };
  for (const [path, title] of Object.entries(titles)) {
    await open(page, `#/${path}`);
    await expect(page).toHaveTitle(`${title} · Alkort`);
  }
  await open(page, '#/friends/treikort');
  await expect(button(page, 'Make a table')).toBeVisible();
});

test('a guest takes the lesson, and is brought back to the invitation', async ({ visit, server }) => {
  const table = await tableFor(server, 'treikort', 3);
  const guest = await visit(table.link);
  await expect(button(guest, 'Rules')).toBeVisible();
  await link(guest, 'Learn in 5 minutes').click();
  await expect(link(guest, 'Back')).toHaveAttribute('href', table.link);

  const onward = button(guest, /^(Next lesson|Back to your game)$/);
  const choices = guest.locator('[data-move^="take"]').or(playable(guest));
  while (guest.url().includes('learn')) {
    for (let tries = 0; !(await onward.isVisible()); tries++) {
      await choices.first().waitFor();
      await choices.nth(tries).click();
      await onward.or(button(guest, 'Try again')).waitFor();
      if (!(await onward.isVisible())) await button(guest, 'Try again').click();
    }
    const lesson = guest.url();
    await onward.click();
    await guest.waitForURL((url) => url.href !== lesson);
    await expect(onward).toBeHidden();
  }
  await expect(button(guest, 'Sit here').first()).toBeVisible();

  await open(guest, CHALLENGE);
  await link(guest, 'Learn in 5 minutes').click();
  await link(guest, 'Back').click();
  await expect(button(guest, 'Play the five deals')).toBeVisible();
});

test('one box opens a link in a message, a record and a backup', async ({ visit, server }) => {
  const page = await visit('');
  await paste(page, `Hæ! Try this (https://example.org/spil/?fbclid=x${CHALLENGE}). Bless`);
  await expect(page.getByText('Anna has played five deals.')).toBeVisible();

  const record = `https://example.org/${storedSample('link-0.2.txt').trim()}`;
  await paste(page, `https://l.example.com/l.php?u=${encodeURIComponent(record)}&h=1`);
  await page.locator('[data-card]').first().waitFor();

  const table = await tableFor(server, 'treikort', 2);
  await paste(page, `<${server.url}${table.personal}>`);
  await expect(page.getByText('Waiting for one more player.')).toBeVisible();
  await paste(page, `https://example.org/${table.personal}`);
  await expect(page.getByRole('alert')).toContainText('on another site, example.org');
  await expect(link(page, 'Open it there')).toHaveAttribute('href', `https://example.org/${table.personal}`);
  await inspect(page, 'open');

  await paste(page, 'See https://example.org/?a=b');
  await expect(page.getByRole('alert')).toContainText('no Alkort link');
  await paste(page, ANNAS_DEVICE);
  await expect(page.getByText(/^Done\./)).toContainText('1 set of five deals');
  await paste(page, `# From https://example.org/#/today\n${sampleRecord('alkort-traditional-match-1')}`);
  await expect(page.getByText('Whose play do you want to review?')).toBeVisible();
});

test('a record’s link has no long run and no query, and each format opens', async ({ site, visit }) => {
  const packed = deflateSync(sampleRecord('alkort-traditional-match-1')).toString('base64url');
  const page = await visit(`${site.plainHttpUrl}?fbclid=abc#/record/${packed}/12/S`);
  await button(page, 'Share').click();
  const made = await page.getByLabel('Link to this match').inputValue();
  expect(made.length).toBeGreaterThan(1000);
  expect(longestRun(made)).toBeLessThanOrEqual(200);
  expect(made).not.toContain('fbclid');
  for (const url of [made, site.plainHttpUrl + storedSample('link-0.3.txt').trim()]) {
    await page.goto('about:blank');
    await page.goto(url);
    await expect(link(page, 'Review hand 12')).toBeVisible();
  }
});

test('a table’s round at an evening is shared as a round, which nobody wins as a match', async ({
  visit,
  server,
}) => {
  const plan = { game: 'treikort', rounds: 1, hands: 3, level: 'random' };
  const { id, token } = await server.api('POST', 'evenings', plan);
  const page = await visit(`#/e/${id}`);
  await page.getByLabel('Your name').fill('Þóra');
  await button(page, 'Join').click();
  await page.getByText('You are in, Þóra').waitFor();
  await server.api('POST', `evenings/${id}/requests`, { type: 'start-round', round: 1 }, token);
  for (const next of ['Next hand', 'Next hand']) {
    await playHand(page);
    await button(page, next).click();
  }
  await playHand(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  await button(page, 'Share').click();
  const shared = await page.getByLabel('Link to this match').inputValue();

  const friend = await visit('#/open');
  await friend.getByLabel('Link, message or record').fill(`Look: ${shared}.`);
  await button(friend, 'Open').click();
  const headline = friend.getByText('One table’s round at a card evening');
  await expect(headline).toBeVisible();
  await expect(friend.locator('main')).not.toContainText(/\bmatch\b/);
  await inspect(friend, 'shared-round');

  await friend.getByRole('link', { name: /from the first hand$/ }).click();
  await button(friend, 'Share').click();
  await expect(friend.getByLabel('Link to this match')).toHaveValue(/#\/round\//);
  await friend.getByRole('link', { name: 'Result' }).click();
  await expect(headline).toBeVisible();
});

test('a class scans one code, and its answers make one ranked table', async ({ site, visit }) => {
  const anna = await visit(`${site.plainHttpUrl}?fbclid=abc`, { name: 'Anna Sigurbjörnsdóttir' });
  await addFile(anna, ANNAS_DEVICE);
  await open(anna, CHALLENGE);
  await expect(anna.getByText(/^You 20, Expert \d+\.$/)).toBeVisible();
  await expect(anna.getByRole('radio')).toHaveCount(0);

  await button(anna, 'Challenge a friend').click();
  await button(anna, 'Make the link').click();
  const challenge = await anna.getByLabel('Link to send').inputValue();
  expect(longestRun(challenge)).toBeLessThanOrEqual(200);
  expect(challenge).not.toContain('fbclid');
  await button(anna, 'Show as a QR code').click();
  await inspect(anna, 'challenge-code');
  await anna.setViewportSize({ width: 1280, height: 720 });
  expect((await anna.getByRole('img', { name: /QR code/ }).boundingBox()).height).toBeGreaterThan(600);
  const { data, width, height } = PNG.sync.read(await anna.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(challenge);

  const [, hyphenated] = storedSample('challenge-format-2.txt').trim().split('\n');
  await paste(anna, `Bjarni: ${ANSWER}\nPáll: ${ANSWER.slice(0, 300)}\nGunna: ${hyphenated}`);
  await expect(anna.getByRole('alert')).toContainText('altered: 2. The others were added.');
  await open(anna, '#/challenges');
  await link(anna, 'Alkort · Jan 1: Result').click();
  const rows = anna.getByRole('table', { name: 'Everyone’s points' }).locator('tbody tr');
  await expect(rows).toHaveCount(4);
  const totals = (await rows.locator('td:nth-child(3)').allInnerTexts()).map(Number);
  expect(totals).toEqual(totals.toSorted((one, other) => other - one));
  await inspect(anna, 'challenge-class');

  await button(anna, 'Remove the result of Bjarni').click();
  await button(anna, 'Remove').click();
  await expect(rows).toHaveCount(3);
  await anna.reload();
  await expect(rows.filter({ hasText: /Bjarni|Gunna/ })).toHaveText([/Gunna/]);

  const otherDevice = await visit(challenge, { name: 'Anna Sigurbjörnsdóttir' });
  await button(otherDevice, /^I am Anna/).click();
  await expect(otherDevice.getByText(/^You 20, Expert \d+\.$/)).toBeVisible();
});

test('the day is the player’s own, and follows the clock', async ({ site, visit }) => {
  const page = await visit(site.plainHttpUrl, {}, { timezoneId: 'America/Los_Angeles' });
  const setClock = (now: string) =>
    page.evaluate((now) => {
      const construct = (real: DateConstructor, args: unknown[]) =>
        Reflect.construct(real, args.length ? args : [now]);
      window.Date = new Proxy((window['RealDate'] ??= Date), { construct });
    }, now);
  const puzzleAt = async (now: string) => {
    await setClock(now);
    await open(page, '#/puzzles/daily');
    await playable(page).first().waitFor();
    const cards = await page.locator('.chip').allTextContents();
    await link(page, 'Back').click();
    return cards;
  };
  const inTheMorning = await puzzleAt('2026-12-31T09:00');
  expect(await puzzleAt('2026-12-31T23:59')).toEqual(inTheMorning);

  // A friend in Iceland is in the new year already.
  await open(page, CHALLENGE);
  await button(page, 'Play the five deals').click();
  await link(page, 'Back').click();
  await expect(link(page, 'Alkort · Jan 1: Hand 1 of 5')).toBeVisible();

  await open(page, '#/today');
  await expect(button(page, 'Play Alkort')).toBeVisible();
  await setClock('2027-01-01T00:01');
  await expect(link(page, 'Alkort: Hand 1 of 5')).toBeVisible();
  await button(page, 'Play Treikort').click();
  await expect(page.getByText('Treikort · Jan 1')).toBeVisible();
  expect(await puzzleAt('2027-01-01T00:02')).not.toEqual(inTheMorning);

  await open(page, '#/daily/2026-12-24');
  await button(page, 'Play Alkort').click();
  await expect(page.getByText('Alkort · Dec 24')).toBeVisible();
});
