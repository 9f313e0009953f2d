// People who share one phone, with no server.
import type { Locator, Page } from '@playwright/test';
import { lookUp } from './support/hurry';
import { inspect } from './support/inspect';
import {
  button,
  caption,
  cardsOf,
  fromMenu,
  NEXT,
  open,
  playable,
  playTogether,
  unfold,
} from './support/play';
import { expect, test } from './support/site';
import { addFile, exported, storedChanges, storedItems } from './support/stored';

const NAMES = { N: 'Þóra', E: 'Jón', S: 'Gunna', W: 'Páll' };
const cover = (page: Page) => button(page, /^I am .*: show my cards$/);

/** People in the first seats, and bots in the rest. */
const settingsFor = (game: string, rules: object, people: number, help = false) => ({
  rules: { [game.split('-')[0]]: { game, rules } },
  passAndPlay: {
    places: Object.values(NAMES).map((name, index) => ({ name, level: index < people ? null : 'regular' })),
    hints: help,
    takeBack: help,
  },
});

async function start(
  visit,
  url: string,
  game: string,
  rules: object,
  people: number,
  more = {},
  options = {},
) {
  const settings = { ...settingsFor(game, rules, people), ...more };
  const page: Page = await visit(`${url}#/pass/${game.split('-')[0]}`, settings, options);
  await button(page, /^Play (Al|Trei)kort$/).click();
  await cover(page).waitFor();
  return page;
}

/** Taps a card or a move, and waits for it to leave the screen. */
async function choose(choice: Locator) {
  const element = await choice.elementHandle();
  await element.click();
  await element.waitForElementState('hidden');
}

/** Plays on until the cover is up with a name that is `wanted`. */
async function playUntilCover(page: Page, wanted: RegExp) {
  for (;;) {
    await cover(page).or(playable(page)).first().waitFor();
    if (wanted.test((await cover(page).allInnerTexts()).join())) return;
    await choose(cover(page).or(playable(page)).first());
  }
}

const RANKS = { ace: 'A', king: 'K', queen: 'Q', jack: 'J', ten: 'T', nine: '9', eight: '8', seven: '7' };
const LOW_RANKS = { six: '6', five: '5', four: '4', three: '3', two: '2' };

/** Every card in the page's markup: as a code, or by the name that a screen reader is given. */
async function cardsInMarkup(page: Page) {
  // The log may still tell of the last cards of the hand before.
  const markup = (await page.locator('body').innerHTML()).replace(/<p>[^<]* plays? [^<]*<\/p>/g, '');
  const ranks = { ...RANKS, ...LOW_RANKS };
  const named = [...markup.toLowerCase().matchAll(/(\w+) of (c|d|h|s)(?:lubs|iamonds|earts|pades)/g)];
  const codes = [...markup.matchAll(/["':]([2-9TJQKA][CDHS])["']/g)];
  return [
    ...named.map(([, rank, suit]) => ranks[rank] + suit.toUpperCase()),
    ...codes.map(([, code]) => code),
  ];
}

const TOP_CARDS = ['KD', '2H', '4C', '8S', '9H', '9D'];
const LOWER_RANKS = { alkort: 'AKQJ9876432', 'alkort-traditional': 'AJ689432KQ' };

/** The one card that a hand shows before play: its highest, and of equals the first by suit. */
function shownCard(game: string, hand: string[]) {
  const lower = [...LOWER_RANKS[game]].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
  return [...TOP_CARDS, ...lower].find((card) => hand.includes(card));
}

/** From the stored log alone, the cards of the hand in play that `seat`, or the whole table, cannot have seen. */
async function secretsFrom(page: Page, game: string, seat: string | null, ownCards: Set<string>) {
  const changes = await storedChanges(page);
  const dealtAt = changes.findLastIndex(({ type }) => type === 'dealt');
  const { hands, stock } = changes[dealtAt];
  const moves: string[] = changes.slice(dealtAt).flatMap(({ move }) => move ?? []);
  const isShown = (card: string, holder: string) => {
    const partner = { N: 'S', E: 'W', S: 'N', W: 'E' }[holder];
    if (game !== 'alkort' && !(game === 'alkort-traditional' && seat === partner)) return false;
    return card === shownCard(game, hands[holder]);
  };
  const hidden = Object.keys(hands).flatMap((holder) =>
    hands[holder].filter((card) => !isShown(card, holder)),
  );
  return [...hidden, ...(stock ?? [])].filter((card) => !moves.includes(card) && !ownCards.has(card));
}

const MATCHES = [
  { game: 'alkort', rules: { target: 1 }, people: 3 },
  // A bot here might take the stock, and rightly show all its cards.
  { game: 'alkort-traditional', rules: { target: 1 }, people: 4 },
  { game: 'alkort-two', rules: { target: 1 }, people: 2 },
  { game: 'treikort', rules: { rounds: 1, 'first-pope': 'E' }, people: 2 },
  { game: 'treikort-traditional', rules: { rounds: 1, 'first-pope': 'N' }, people: 2 },
];

for (const { game, rules, people } of MATCHES) {
  test(`${game}: a whole match shows nobody another’s cards, and passes only when it must`, async ({
    site,
    visit,
  }) => {
    const page = await start(visit, site.plainHttpUrl, game, rules, people);
    const seats = game === 'alkort-two' ? ['N', 'S'] : Object.keys(NAMES);
    /** The cards that each person has held in this hand. Only a tribute puts one in two of these. */
    let held: Record<string, Set<string>> = {};
    let holder: string | null = null;
    let [handovers, cardsFound] = [0, 0];

    while (!(await button(page, 'Rematch').isVisible())) {
      await page.locator('dialog, [data-move]').or(playable(page)).or(cover(page)).first().waitFor();
      if (await page.getByRole('dialog').isVisible()) {
        await expect(page.locator('[data-card]')).toHaveCount(0);
        if (await button(page, NEXT).isVisible()) await button(page, NEXT).click();
        [held, holder] = [{}, null];
        continue;
      }
      if (await cover(page).isVisible()) {
        const secrets = await secretsFrom(page, game, null, new Set());
        expect((await cardsInMarkup(page)).filter((card) => secrets.includes(card))).toEqual([]);
        const name = (await cover(page).innerText()).match(/I am (.*):/)?.[1];
        const next = seats[Object.values(NAMES).indexOf(name)];
        expect(next).not.toBe(holder);
        await expect(page.locator('.mine .name')).toHaveText(name);
        await choose(cover(page));
        [holder, handovers] = [next, handovers + 1];
        continue;
      }
      const cards = await cardsOf(page);
      expect(cards.length).toBeGreaterThan(1);
      const { hands } = (await storedChanges(page)).findLast(({ type }) => type === 'dealt');
      const own = (held[holder] = new Set([...hands[holder], ...(held[holder] ?? []), ...cards]));
      // A tribute brings the Pope two cards, and the stock brings anyone a few.
      const others = Object.keys(hands).flatMap((seat) => (seat === holder ? [] : hands[seat]));
      expect(cards.filter((card) => others.includes(card)).length).toBeLessThan(game.startsWith('t') ? 3 : 1);
      const [secrets, found] = [await secretsFrom(page, game, holder, own), await cardsInMarkup(page)];
      expect(found.filter((card) => secrets.includes(card))).toEqual([]);
      cardsFound += found.length;

      // A weak hand would be shown to all, which the search above does not allow for.
      const choice = page.locator('[data-move^="take"], [data-move="pass"]').first();
      await choose((await choice.isVisible()) ? choice : playable(page).first());
    }
    expect(handovers).toBeGreaterThan(7);
    expect(cardsFound).toBeGreaterThan(100);
  });
}

test('two people set a table up, are remembered, and each reviews his own play', async ({ site, visit }) => {
  const page = await visit(site.plainHttpUrl, {
    rules: { alkort: { game: 'alkort-two', rules: { target: 1 } } },
  });
  await playTogether(page, 'On this device');
  await page.getByLabel('Person or bot').last().selectOption('expert');
  await expect(button(page, 'Play Alkort')).toBeDisabled();
  await page.getByLabel('Person or bot').last().selectOption('person');
  await page.getByLabel('Name').first().fill('Þóra');
  await page.getByLabel('Name').last().fill('Jón <b>');
  await inspect(page, 'pass-setup');
  await button(page, 'Play Alkort').click();
  await cover(page).waitFor();
  await expect(button(page, /^(Hint|Take back)$/)).toHaveCount(0);
  await inspect(page, 'pass-cover', { table: true });

  while (!(await button(page, 'Rematch').isVisible())) {
    const next = cover(page).or(button(page, 'Keep my hand')).or(playable(page)).or(button(page, NEXT));
    await next.or(button(page, 'Rematch')).first().waitFor();
    await next
      .first()
      .click({ timeout: 1000 })
      .catch(() => undefined);
  }
  await inspect(page, 'pass-result');
  await page.getByRole('link', { name: 'Jón <b>' }).click();
  await expect(page).toHaveTitle(/^Jón <b> in hand 1/);

  await open(page, '#/progress');
  await expect(page.locator('a[href^="#/t/"]')).toContainText(
    /(Þóra|Jón <b>) wins the match.*Þóra and Jón <b>/,
  );
  await expect(page.getByText('You have 0.')).toBeVisible();
  expect(Object.keys(await storedItems(page)).filter((key) => key.startsWith('hands/'))).toEqual([]);

  const other = await visit(site.plainHttpUrl);
  await addFile(other, await exported(page));
  await open(other, '#/progress');
  await other.locator('a[href^="#/t/"]').click();
  await button(other, 'Rematch').click();
  await expect(cover(other)).toHaveText(/Þóra|Jón <b>/);

  await open(page, '#/pass/treikort');
  await expect(page.getByLabel('Name').last()).toHaveValue('Jón <b>');
});

test('a reload, Back and a return to the app land on the cover, and a double tap lifts none', async ({
  site,
  visit,
}) => {
  const page = await start(visit, site.plainHttpUrl, 'treikort', {}, 3, {}, { hasTouch: true });
  const leavings = [
    () => page.reload(),
    () => open(page, '#/').then(() => page.goBack()),
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ];
  for (const leave of leavings) {
    // Each cover is in the same place, so without a pause this would be the second half of a double tap.
    await lookUp(page);
    await cover(page).tap();
    await playable(page).first().waitFor();
    await leave();
    await cover(page).waitFor();
    expect(await cardsInMarkup(page)).toEqual([]);
  }

  // The middle card lies where the cover's button will.
  const { x, y, width, height } = await cover(page).boundingBox();
  await cover(page).click();
  await playable(page).last().waitFor();
  await playable(page).last().hover();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    // The slowest of double taps, by which the button has lost the guard that it has when new.
    await cover(page).hover();
  }
  await expect(page.locator('.laid')).toHaveCount(1);
  await fromMenu(page, 'Table settings');
  await expect(page.locator('[data-card]')).toHaveCount(0);
});

test('a drawn card and the tribute are told to their owner, who can catch up', async ({ site, visit }) => {
  const page = await start(visit, site.plainHttpUrl, 'alkort', {}, 4);
  // The leader of the second trick is told of his own draw, but has missed nothing else.
  while (!(await page.getByText('Stock: 4').isVisible()) || !(await page.locator('.laid').count())) {
    await cover(page).or(playable(page)).first().waitFor();
    await choose(cover(page).or(playable(page)).first());
  }
  await cover(page).click();
  await expect(caption(page)).toContainText('You draw');
  await inspect(page, 'pass-drawn', { table: true });
  await button(page, 'Catch up').click();
  await expect(page.getByRole('dialog')).toContainText(/takes the trick.*You draw.*plays/s);
  await inspect(page, 'pass-catch-up');

  const pope = await start(visit, site.plainHttpUrl, 'treikort', { 'first-pope': 'N' }, 3);
  await cover(pope).click();
  await button(pope, 'Take from Jón').click();
  await expect(caption(pope)).toContainText('Tribute: Jón hands you');
  await playUntilCover(pope, /Jón/);
  await cover(pope).click();
  await expect(caption(pope)).toContainText(/you must hand the Pope your highest card.*The Pope gives you/s);
  await inspect(pope, 'pass-tribute', { table: true });
});

test('hints and taking back are the table’s to allow, and all skip together', async ({ site, visit }) => {
  // The deals are random, and a short match can end with no hand decided early.
  const page = await visit(`${site.plainHttpUrl}#/pass/alkort`, settingsFor('alkort', { target: 100 }, 4));
  await unfold(page, 'More options');
  await page.getByLabel('Allow hints').check();
  await button(page, 'Play Alkort').click();
  const first = await cover(page).innerText();
  await fromMenu(page, 'Table settings');
  await page.getByLabel('Allow taking back a card').check();
  await button(page, 'Close').click();

  await cover(page).click();
  await button(page, 'Hint').click();
  await inspect(page, 'pass-hint', { table: true });
  await page.locator('[data-move]').click();
  await expect(cover(page)).not.toHaveText(first);
  await expect(page.getByRole('log')).not.toContainText('Play ');
  await button(page, 'Take back').click();
  await expect(cover(page)).toHaveText(first);
  await expect(page.locator('.laid')).toHaveCount(0);

  const skip = button(page, 'Skip to the result');
  while (!(await skip.isVisible()))
    await cover(page)
      .or(playable(page))
      .or(button(page, NEXT))
      .first()
      .click({ timeout: 1000 })
      .catch(() => {});
  await skip.click();
  await button(page, 'We agree').click();
  await expect(page.getByRole('dialog')).toContainText(/win the hand/);
});
