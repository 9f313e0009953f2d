import type { Page } from '@playwright/test';

/** Settings under which a match of Alkort is one hand. */
export const ONE_HAND = {
  rules: { alkort: { game: 'alkort', rules: { target: 1 } }, treikort: { game: 'treikort', rules: {} } },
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

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await button(page, item).click();
}
