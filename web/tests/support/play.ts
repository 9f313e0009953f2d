import type { Page } from '@playwright/test';

/** Settings under which a match of Alkort is one hand. */
export const ONE_HAND = {
  rules: { alkort: { game: 'alkort', rules: { target: 1 } }, treikort: { game: 'treikort', rules: {} } },
};

/** Settings under which a match of Treikort is one round. */
export const ONE_ROUND = {
  rules: { alkort: { game: 'alkort', rules: {} }, treikort: { game: 'treikort', rules: { rounds: 1 } } },
};

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const playable = (page: Page) => page.locator('[data-card][aria-disabled="false"]');
export const caption = (page: Page) => page.locator('.caption');
export const log = (page: Page) => page.getByRole('log');

/** Goes to a screen without loading the page again. */
export const open = (page: Page, hash: string) => page.evaluate((hash) => void (location.hash = hash), hash);

export const cardsOf = (page: Page) =>
  page.locator('[data-card]').evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')));

const CHOICE = '[data-card][aria-disabled="false"], [data-move^="take"]';
export const NEXT = /^(Next hand|Next round|Result|Næsta gjöf|Næsta umferð|Úrslit)$/;
export const REMATCH = /^(Rematch|Annar leikur)$/;

/** Clicks whatever the table asks for, until a dialog is open. */
export async function playHand(page: Page) {
  const dialog = page.getByRole('dialog');
  for (;;) {
    await page.locator(`dialog, ${CHOICE}`).first().waitFor();
    if (await dialog.isVisible()) return;
    await page.locator(CHOICE).first().click();
  }
}

/** Plays until the match's result is shown. */
export async function playMatch(page: Page) {
  for (;;) {
    await playHand(page);
    if (await button(page, REMATCH).isVisible()) return;
    await page.getByRole('dialog').getByRole('button', { name: NEXT }).click();
  }
}

export async function startMatch(page: Page) {
  await button(page, 'Play Treikort').click();
  await playable(page).first().waitFor();
  return page.url();
}

/** Plays a card, and waits for the next turn. */
export async function playCard(page: Page, which: 'first' | 'last' = 'first') {
  await playable(page).first().waitFor();
  const held = (await cardsOf(page)).length;
  await playable(page)[which]().click();
  await page.waitForFunction((left) => document.querySelectorAll('[data-card]').length === left, held - 1);
  await playable(page).first().waitFor();
}

export async function listedMatches(page: Page) {
  await open(page, '#/');
  await button(page, 'Play Treikort').waitFor();
  return page.locator('a[href^="#/t/"]');
}

export async function finishedMatches(page: Page) {
  await open(page, '#/progress');
  await page.getByRole('heading', { name: 'Progress' }).waitFor();
  return page.locator('a[href^="#/t/"]');
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await button(page, item).click();
}

/** Chooses a line of "Play together" on the first screen. */
export async function playTogether(page: Page, way: string, game: 'first' | 'last' = 'first') {
  const buttons = button(page, /^(Play together|Spila saman)$/);
  await buttons[game]().click();
  await page.getByRole('dialog').locator('a, button').filter({ hasText: way }).click();
}

export const unfold = (page: Page, label: string) => page.locator('summary', { hasText: label }).click();
