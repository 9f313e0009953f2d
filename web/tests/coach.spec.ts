// What a review and a lesson say, and that they say it in the right place.
import type { Page } from '@playwright/test';
import { inspect } from './support/inspect';
import { storedChanges } from './support/stored';
import { button, caption, cardsOf, fromMenu, playable, playCard } from './support/play';
import { sampleRecord } from './support/server';
import { expect, readyOffline, test } from './support/site';

/** South leads K♦ to the first trick, and makes three more mistakes. */
const LAVISH = `game = "alkort"
[players]
S = "Þóra"
[[hand]]
dealer = "E"
N = "9D AS KC QH 9C 7S 6D 3H 2D"
E = "AH KH KS QC QD JD JS 4S 2S"
S = "KD AC AD JC 8H 7H 6C 6H 4H"
W = "2H 4C QS JH 9S 7D 6S 4D 2C"
stock = "3D 8D 8S 3S 3C 9H 8C 7C"
moves = "KD 2C 2D 2S, AC 4C 3H 3S, 7D 6D 4S 7H, 4D 9C JD 4H, QC 6C 6S KC, QH KH 3D 2H, 8D AS JS AD"`;

const choose = (page: Page, move: string) =>
  page.locator(`[data-card="${move}"][aria-disabled="false"], [data-move="${move}"]`).click();

async function openReview(page: Page, record: string, hand: number, seat: string) {
  await page.locator('textarea').fill(record);
  await button(page, /^(Open|Opna)$/).click();
  await page.waitForURL(/#\/record\//);
  await page.goto(page.url().replace(/(#\/record\/[^/]+).*/, `$1/${hand}/${seat}`));
}

/** The captions of the first stops of a review. */
async function stepThrough(page: Page, stops: number) {
  await button(page, 'Step through').click();
  const captions = [];
  for (let stop = 1; stop <= stops; stop++) {
    await expect(page.getByText(new RegExp(`^${stop} / `))).toBeVisible();
    captions.push((await caption(page).textContent())?.replace(/\s+/g, ' ').trim());
    await page.keyboard.press('ArrowRight');
  }
  return captions.join('\n');
}

test('offline, a mistake is explained, valued card by card, and leads to its lesson', async ({
  visit,
  site,
}) => {
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  site.stop();
  await page.goto(`${site.url}#/import`);
  await openReview(page, LAVISH, 1, 'S');
  const mistakes = page.getByRole('dialog').locator('div.mistake');
  const lead = mistakes.filter({ hasText: 'Leading too high' });
  await expect(lead).toContainText(
    /K wins this trick, but A keeps it to take 2 later\. Chance to win: 5\d% with A, 3\d% with K\./,
  );
  await expect(page.getByText('4 clear mistakes')).toBeVisible();
  await expect(mistakes).toHaveCount(4);
  await expect(page.getByRole('dialog')).not.toContainText('hindsight');
  await inspect(page, 'mistakes');

  await lead.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByRole('button', { name: /^king of diamonds.*, 3\d%$/ })).toBeVisible();
  // The seven may not be led yet.
  await expect(page.locator('.figure')).toHaveCount(8);
  await inspect(page, 'values', { table: true });
  await button(page, 'All cards').click();
  await expect(page.getByText('Hindsight', { exact: true })).toBeVisible();
  await expect(caption(page)).toContainText('In hindsight');
  await expect(page.locator('.figure', { hasText: '%' })).toHaveCount(0);
  await inspect(page, 'hindsight', { table: true });

  await button(page, 'Review').click();
  await lead.getByRole('link', { name: 'Take the lesson' }).click();
  await expect(page.getByRole('heading', { name: 'Do not lead your best' })).toBeAttached();
  await choose(page, 'AD');
  await expect(caption(page)).toContainText('Chance to win');
  await button(page, 'Go back').click();
  await expect(caption(page)).toContainText('keeps it to take');

  for (const game of ['Alkort', 'Treikort']) {
    await page.goto(page.url().replace(/#.*/, `#/learn/overpaid/${game.toLowerCase()}/then/progress`));
    await expect(page.locator('.plate .name')).toHaveCount(game === 'Alkort' ? 4 : 3);
  }
});

const helpedTricks = async (page: Page) =>
  (await storedChanges(page)).flatMap(({ type, hand, trick }) =>
    type === 'helped' ? `${hand}.${trick}` : [],
  );

test('offline, the tutor holds a clear mistake back, and its help is remembered', async ({ visit, site }) => {
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  site.stop();
  await page.goto(`${site.url}#/import`);
  await openReview(page, LAVISH, 1, 'S');
  const lead = page.locator('div.mistake', { hasText: 'Leading too high' });
  await lead.getByRole('button', { name: 'Try again from here' }).click();
  await playable(page).first().waitFor();
  await fromMenu(page, 'Settings');
  await page.getByLabel('Tutor').check();
  await button(page, 'Close').click();

  const stop = page.getByRole('dialog', { name: 'Think again?' });
  await choose(page, 'KD');
  await expect(stop).toContainText('Your choice, K, would be a clear mistake. Leading too high.');
  await expect(stop.getByText('Chance to win')).toBeHidden();
  await stop.getByText('Show me why').click();
  await expect(stop.getByText('Chance to win')).toBeVisible();
  await inspect(page, 'tutor');
  await button(page, 'Think again').click();
  expect(await cardsOf(page)).toContain('KD');
  await expect(page.locator('.raised')).toHaveCount(0);

  await choose(page, 'AC');
  await expect.poll(() => cardsOf(page)).not.toContain('AC');
  await button(page, 'Take back').click();
  await choose(page, 'KD');
  await button(page, 'Play it anyway').click();
  await expect.poll(() => cardsOf(page)).not.toContain('KD');
  expect(await helpedTricks(page)).toEqual(['1.1']);

  // The take-back has marked the second trick, so a hint is news only in the third.
  await fromMenu(page, 'Settings');
  await page.getByLabel('Tutor').uncheck();
  await button(page, 'Close').click();
  await playCard(page, 'last');
  await button(page, 'Hint').click();
  await expect.poll(() => helpedTricks(page)).toEqual(['1.1', '1.3']);
});

test('stepping through stops at the showing and at both draws', async ({ visit }) => {
  const page = await visit('#/import');
  await openReview(page, LAVISH, 1, 'S');
  const captions = await stepThrough(page, 14);
  expect(captions).toMatch(/^Everyone shows/);
  expect(captions.match(/takes the trick.*\nEveryone draws/g)).toHaveLength(2);
});

test('stepping through stops at the Pope’s demand for a seven, met or not', async ({ visit }) => {
  for (const [hand, demand] of [
    [4, 'is asked for a seven, and has none'],
    [7, 'hands the Pope a seven'],
  ] as const) {
    const page = await visit('#/import');
    await openReview(page, sampleRecord('treikort-no-seven'), hand, hand === 4 ? 'N' : 'S');
    expect(await stepThrough(page, 5)).toMatch(new RegExp(`highest card.*\n.*in return.*\n.*${demand}`));
  }
});

test('a lesson’s verdict never follows a sentence about something else', async ({ visit }) => {
  const page = await visit('#/learn');
  for (const [lesson, answer, verdict] of [
    ['treikort/7', 'pass', /^\s*You may pass/],
    ['treikort/7', 'take:N', /^\s*The tribute brings you/],
    ['treikort/8', 'KD', /^\s*The card that you gave away/],
    ['treikort/8', '8C', /^\s*Well chosen/],
    ['traditional/1', 'KC', /^\s*Your rubbish/],
    ['traditional/1', '7S', /^\s*You have eight new cards/],
    ['alkort/6', '6C', /^\s*That lead lost the trick/],
  ] as const) {
    await page.goto(page.url().replace(/#.*/, `#/learn/${lesson}`));
    if (await button(page, 'Try again').isVisible()) await button(page, 'Try again').click();
    await choose(page, answer);
    await expect(caption(page)).toContainText(verdict);
  }
});

const STRATEGY = {
  'alkort-strategy': ['AC', 'AH', 'QH', 'AD', '9D', 'KH', '7S', 'QC', 'JD', '7S', '8S'],
  'treikort-strategy': ['AH', '7D', '7C', '2H', '6C', 'QC', '6D', 'KD', '9D'],
};

for (const [course, answers] of Object.entries(STRATEGY)) {
  test(`each right answer in ${course} is given its figures`, async ({ visit }) => {
    const page = await visit(`#/learn/${course}`);
    for (const [index, answer] of answers.entries()) {
      await expect(page.getByText(`Lesson ${index + 1} of ${answers.length}`)).toBeVisible();
      await choose(page, answer);
      await expect(caption(page)).toContainText(/(Chance to win|Expected tricks): [\d.%]+ with/);
      if (index + 1 < answers.length) await button(page, 'Next lesson').click();
    }
    await expect(button(page, 'Play a real game')).toBeVisible();
  });
}

test('the longest words of a review and a lesson fit in Icelandic', async ({ visit }) => {
  const page = await visit('#/import', { language: 'is' });
  await openReview(page, LAVISH, 1, 'S');
  const lead = page.locator('.mistake', { hasText: 'Of hátt útspil' });
  await lead.waitFor();
  await inspect(page, 'mistakes-is');
  await lead.getByRole('button', { name: 'Sýna' }).click();
  await inspect(page, 'values-is', { table: true });

  await page.goto(page.url().replace(/#.*/, '#/learn/led-too-high'));
  await playable(page).first().waitFor();
  await choose(page, 'AC');
  await expect(caption(page)).toContainText('Vinningslíkur');
  await inspect(page, 'strategy-is', { table: true });
});
