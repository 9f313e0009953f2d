// What the table shows is true, and takes no longer than it must.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { intercept } from './support/network';
import { button, caption, cardsOf, fromMenu, log, playable, playHand } from './support/play';
import { sampleRecord, type Server } from './support/server';

const ACES = ['clubs', 'diamonds', 'hearts', 'spades'].map((suit) => `ace of ${suit}`);
const TWO_TO_NINE = ['2 of hearts', '4 of clubs', '8 of spades', '9 of hearts', '9 of diamonds'];

for (const [ranking, order] of Object.entries({
  reversed: ['king of diamonds', ...ACES, ...[...TWO_TO_NINE].reverse()],
  'two-high': [...TWO_TO_NINE, ...ACES, 'king of diamonds'],
})) {
  test(`the ranking is in order under ${ranking}`, async ({ visit, server }) => {
    const page = await visit(
      await server.practice(sampleRecord(`alkort-ranking-${ranking}`), 'N', { hand: 1, moves: 0 }),
    );
    await button(page, 'Ranking').click();
    const chips = page.locator('dialog .chip');
    const names = await chips.evaluateAll((all) => all.map((chip) => chip.getAttribute('aria-label')));
    expect(names.slice(0, order.length)).toEqual(order);
  });
}

test('a tribute that was paid before the table opened is replayed over the hand as dealt', async ({
  visit,
  server,
}) => {
  const link = await server.practice(sampleRecord('treikort-awaiting-give'), 'S');
  await playable(await visit(link))
    .first()
    .waitFor();
  const page = await visit(link, { speed: 'tap' });
  await expect(caption(page)).toContainText('deals');
  expect(await cardsOf(page)).toEqual(['4C', '8S', 'AC', 'AS', 'JC', 'JD', '6C', '8D', '7C']);
  await expect(caption(page)).toContainText('you must hand the Pope');
  expect(await cardsOf(page)).toHaveLength(8);
});

test('a review of another seat does not name cards that it cannot see', async ({ visit, server }) => {
  // South pays his highest card in the fourth hand, which North is not shown.
  const link = await server.practice(sampleRecord('treikort-awaiting-give'), 'S');
  const page = await visit(link);
  await playHand(page);
  await page.goto(link.replace(/#\/t\/(\w+).*/, '#/review/$1/4/N'));
  await button(page, 'Step through').click();
  for (let step = 0; step < 5; step++) {
    await button(page, 'Next').click();
    for (const chip of await caption(page).locator('.chip').all()) await expect(chip).toHaveText(/\w/);
  }
  await expect(log(page)).toContainText('The Pope gives');
  await expect(log(page)).not.toContainText('The Pope gives you');
});

test('the last card plays itself, unless that is turned off', async ({ visit, server }) => {
  const lastTrick = () => server.practice(sampleRecord('alkort-match-1'), 'N', { hand: 1, moves: 40 });
  const page = await visit(await lastTrick());
  await expect(button(page, 'Next hand')).toBeVisible();

  await button(page, 'Next hand').click();
  await fromMenu(page, 'Settings');
  await page.getByLabel('Play my last card for me').uncheck();
  await page.goto(await lastTrick());
  // A card that is about to play itself cannot be chosen.
  await expect(playable(page)).toHaveCount(1);
  await playable(page).click();
  await expect(button(page, 'Next hand')).toBeVisible();
});

test('a reload at the end of a hand shows its result, until that is dismissed', async ({ visit, server }) => {
  const page = await visit(
    await server.practice(sampleRecord('treikort-new-pope'), 'N', { hand: 3, moves: 21 }),
  );
  await playHand(page);
  const result = page.getByRole('dialog');
  const before = await result.ariaSnapshot();
  await page.reload();
  await expect.poll(() => result.ariaSnapshot()).toBe(before);

  await button(page, 'Next round').click();
  await page.reload();
  await expect.poll(async () => (await cardsOf(page)).length).toBeGreaterThan(8);
  await expect(result).toBeHidden();
});

/** Plays a seat's first legal moves through the API, as its player might on another device. */
async function playElsewhere(server: Server, link: string, moves: number) {
  const [, id, token] = link.match(/#\/t\/(\w+)\/seat\/(.+)/) ?? [];
  for (let played = 0; played < moves;) {
    const { version, view } = await server.api('GET', `tables/${id}`, undefined, token);
    if (!view.legal.length) continue;
    await server.api('POST', `tables/${id}/moves`, { version, move: view.legal[0] }, token);
    played++;
  }
}

/** East has five tricks, and leads with the highest card left. */
const NEARLY_DECIDED = `game = "alkort"
[[hand]]
dealer = "N"
N = "JH JS QC QD QH QS KC KH KS"
E = "KD 2H 4C 8S 9H 9D 2C 2D 2S"
S = "3C 3D 3H 3S 4D 4H 4S 6C 6D"
W = "6H 6S 8C 8D 8H 9C 9S JC JD"
stock = "AC AD AH AS 7C 7D 7H 7S"
moves = "KD 3C 6H JH, 2H 3D 6S JS, 4C 3H 8C QC, 8S 3S 8D QD, 9H 4D 8H QH"`;

test('a decided hand says so, and can be skipped with a complete record', async ({ visit, server }) => {
  const link = await server.practice(NEARLY_DECIDED, 'E');
  const page = await visit(link);
  const skip = button(page, 'Skip to the result');
  await playable(page).first().waitFor();
  await expect(skip).toBeHidden();
  await playable(page).first().click();
  await expect(log(page)).toContainText('That decides it: you and Tern win the hand.');
  await expect(caption(page)).toContainText('The hand is decided. Your');
  await inspect(page, 'decided', { table: true });

  await skip.click();
  await expect(page.getByRole('heading', { name: /win the hand/ })).toBeVisible();
  const [, id] = link.match(/#\/t\/(\w+)/) ?? [];
  const { row } = await server.api('GET', `tables/${id}/hands/1`);
  expect(Object.values<number>(row.tricks).reduce((sum, tricks) => sum + tricks)).toBe(11);

  await button(page, 'Next hand').click();
  await expect(playable(page).first()).toBeVisible();
  await expect(skip).toBeHidden();
});

test('with company, each player skips only his own cards', async ({ visit, server }) => {
  const seats = { N: 'human', E: 'human', S: 'random', W: 'random' };
  const { id, token } = await server.api('POST', 'tables', {
    name: 'Þóra',
    game: 'alkort',
    rules: { target: 100 },
    seats,
  });
  const guest = await server.api('POST', `tables/${id}/join`, { name: 'Jón' });
  // The deals are random, so the two play through the API until a hand is decided with tricks to spare.
  for (let isDecided = false; !isDecided;) {
    for (const each of [token, guest.token]) {
      const { version, view } = await server.api('GET', `tables/${id}`, undefined, each);
      if (!view.legal.length || isDecided) continue;
      const winners = view.events.filter(({ type }) => type === 'trick').map(({ seat }) => seat);
      const ours = winners.filter((seat) => 'NS'.includes(seat)).length;
      isDecided = Math.max(ours, winners.length - ours) >= 6 && view.hand.length > 2;
      if (!isDecided) await server.api('POST', `tables/${id}/moves`, { version, move: view.legal[0] }, each);
    }
  }
  const [hasty, patient] = [
    await visit(`#/t/${id}/seat/${token}`),
    await visit(`#/t/${id}/seat/${guest.token}`),
  ];
  await button(hasty, 'Skip to the result').click();
  await expect(caption(hasty)).toContainText('Your cards are being played for you.');
  await hasty.reload();
  await expect(caption(hasty)).toContainText('Your cards are being played for you.');
  await expect(button(patient, 'Skip to the result')).toBeVisible();
  expect((await cardsOf(patient)).length).toBeGreaterThan(1);

  await playHand(patient);
  await expect(hasty.getByRole('heading', { name: /win the hand/ })).toBeVisible();
});

const tricksTold = (page: Page) =>
  log(page)
    .getByText(/takes? the trick/)
    .count();

test.describe(() => {
  test.use({ failingRequests: true });

  test('after a long gap the table jumps to the present', async ({ visit, server }) => {
    const link = await server.practice(sampleRecord('alkort-not-begun'), 'E');
    await playElsewhere(server, link, 1);
    const page = await visit('', { speed: 'normal' });
    let isCutOff = false;
    let cutOff = () => {};
    await intercept(page, /live$/, (poll) => poll.abort());
    await page.routeWebSocket(/live$/, (socket) => {
      if (isCutOff) return void socket.close();
      socket.connectToServer();
      cutOff = () => void socket.close();
    });
    await page.goto(link);
    await page.reload();
    await playable(page).first().waitFor();
    const toldBefore = await tricksTold(page);

    isCutOff = true;
    cutOff();
    await playElsewhere(server, link, 7);
    isCutOff = false;
    await expect(page.locator('[data-card]')).toHaveCount(3);
    await playable(page).first().waitFor();
    expect((await tricksTold(page)) - toldBefore).toBeLessThanOrEqual(2);
  });
});
