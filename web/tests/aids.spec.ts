// The table with the aids that people turn on, and on the smallest screens.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { lookUp, waitingRoom } from './support/hurry';
import { button, caption, playable } from './support/play';
import { sampleRecord } from './support/server';

async function setFontSize(page: Page, pixels: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: pixels } });
}

/** The words on the table that are clipped, or off the screen. */
const cutOff = (page: Page) =>
  page.locator('main :is(button:not([data-card]), .clip, .caption)').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return isOutside || element.scrollWidth > element.clientWidth + 1;
      })
      .map((element) => element.textContent?.trim()),
  );

const SCREENS = [
  { name: 'a 32 px font', viewport: { width: 360, height: 740 }, font: 32 },
  { name: 'a small phone on its side', viewport: { width: 568, height: 320 }, font: 16 },
  { name: 'a laptop zoomed to 400%', viewport: { width: 320, height: 225 }, font: 16 },
];

for (const { name, viewport, font } of SCREENS) {
  test(`nothing on the table is cut off by ${name}`, async ({ visit, server }) => {
    for (const language of ['en', 'is']) {
      const page = await visit(
        await server.practice(sampleRecord('alkort-mid-trick'), 'W'),
        { language },
        { viewport },
      );
      await setFontSize(page, font);
      await playable(page).first().waitFor();
      await expect.poll(() => cutOff(page)).toEqual([]);
      await page.goto(await server.practice(sampleRecord('treikort-awaiting-tribute'), 'N'));
      await page.locator('[data-move="pass"]').waitFor();
      await expect.poll(() => cutOff(page)).toEqual([]);
    }
  });
}

test('pages keep to the width of a phone at a 32 px font', async ({ visit, server }) => {
  const page = await visit('', { language: 'is' });
  await setFontSize(page, 32);
  const { link, hostLink } = await waitingRoom(server);
  for (const path of [
    '#/',
    '#/rules/alkort',
    '#/learn',
    '#/puzzles',
    '#/today',
    '#/pass/alkort',
    '#/import',
    link,
    hostLink,
  ]) {
    await page.goto(server.url + path);
    await page.locator('main :is(.panel, textarea)').first().waitFor();
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

/** Does as Chrome's translator does: swaps each text node for an element of its own, now and as they come. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement?.closest('font, svg, [translate="no"]')) continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  };
  new MutationObserver(swap).observe(document.body, { subtree: true, childList: true });
  swap();
}

for (const [record, seat] of [
  ['alkort-not-begun', 'E'],
  ['treikort-not-begun', 'N'],
]) {
  test(`a translated table says what an untranslated one does: ${record}`, async ({ visit, server }) => {
    const link = await server.practice(sampleRecord(record), seat);
    const wide = { viewport: { width: 1440, height: 900 } };
    const [translated, plain] = [await visit(link, {}, wide), await visit(link, {}, wide)];
    await playable(translated).first().waitFor();
    await translated.evaluate(translate);
    const words = (page: Page) => page.locator('main').textContent();
    for (let trick = 0; trick < 3; trick++) {
      await playable(plain).first().click();
      await playable(plain).first().waitFor();
      await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({
        timeout: 20_000,
      });
    }
  });
}

test('the focus is in the hand after a reload and a take-back, and on the advised card after a hint', async ({
  visit,
  server,
}) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  await playable(page).first().waitFor();
  await page.reload();
  await expect(page.getByRole('toolbar', { name: 'Your cards' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-card="KD"]')).toBeFocused();
  await page.keyboard.press('Enter');

  await expect(button(page, 'Take back')).toBeEnabled();
  await lookUp(page);
  await button(page, 'Take back').press('Enter');
  await expect(page.locator('[data-card="KD"]')).toBeFocused();

  await lookUp(page);
  await button(page, 'Hint').press('Enter');
  await expect(caption(page)).toContainText('Play');
  await expect(page.locator('.raised')).toBeFocused();
});

test('struck-out cards have one readable colour in the dark with four colours', async ({ visit, server }) => {
  const link = await server.practice(sampleRecord('alkort-match-1'), 'N', { hand: 1, moves: 32 });
  const page = await visit(link, { theme: 'dark', fourColours: true });
  await button(page, 'Ranking').click();
  const muted = await page
    .locator('dialog .note')
    .first()
    .evaluate((note) => getComputedStyle(note).color);
  for (const suit of ['clubs', 'diamonds']) {
    await expect(page.locator(`.gone[aria-label$="${suit}"]`).first()).toHaveCSS('color', muted);
  }
});

test('forced colours still show whose turn it is, and the winning card', async ({ visit, server }) => {
  const link = await server.practice(sampleRecord('alkort-mid-trick'), 'W');
  const page = await visit(link, {}, { forcedColors: 'active' });
  for (const marked of [
    page.getByRole('group', { name: 'You' }),
    page.getByRole('img', { name: /winning$/ }),
  ]) {
    await expect(marked).toHaveCSS('outline-style', 'solid');
    await expect(marked).not.toHaveCSS('outline-color', 'rgba(0, 0, 0, 0)');
  }
});

test('the arrow keys step through a review that has just been opened', async ({ visit, server }) => {
  const link = await server.practice(sampleRecord('alkort-match-2'), 'N', { hand: 2, moves: 0 });
  const page = await visit(
    link.replace(/#\/t\/(\w+).*/, '#/review/$1/1/N'),
    {},
    { viewport: { width: 1440, height: 900 } },
  );
  await expect(page.getByRole('toolbar', { name: 'Your cards' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText(/^2 \/ \d+ · North$/)).toBeVisible();
});
