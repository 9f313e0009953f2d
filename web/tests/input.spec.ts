// Input acts only on what the player saw when he began it.
import type { Locator } from '@playwright/test';
import { guestAt, playOn, tableFor } from './support/company';
import { expect, test } from './support/fixtures';
import { changesAskedBy, doubleTap, expectOnly, lookUp, PHONE, pointOn, waitingRoom } from './support/hurry';
import { button, caption, cardsOf, playable, playHand } from './support/play';
import { sampleRecord } from './support/server';

/** Moves `control` under a point, so that a test does not depend on where a layout happens to put it. */
async function slideUnder(control: Locator, point: { x: number; y: number }) {
  await expect(control).toHaveCSS('pointer-events', 'auto');
  await expect(control.page().getByRole('dialog')).toHaveCSS('translate', 'none');
  await control.evaluate((element: HTMLElement, { x, y }) => {
    Object.assign(element.style, { position: 'fixed', left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9 });
  }, point);
}

test('a double tap does not press the confirmation', async ({ visit, server }) => {
  const page = await visit((await waitingRoom(server)).hostLink, {}, PHONE);
  const asked = changesAskedBy(page);
  const point = await pointOn(button(page, 'Delete the match'));
  await doubleTap(page, point, () => slideUnder(button(page, 'Delete'), point));
  await expectOnly(page, asked, []);

  await button(page, 'Delete').tap();
  await expect(button(page, 'Play Alkort')).toBeVisible();
});

test('a double tap neither closes the dialog that it opened nor starts a rematch', async ({
  visit,
  server,
}) => {
  const link = await server.practice(sampleRecord('alkort-match-2'), 'N', { hand: 3, moves: 40 });
  const page = await visit(link, { autoLastCard: false }, PHONE);
  await doubleTap(page, await pointOn(button(page, 'Menu')), () => page.waitForTimeout(350));
  await lookUp(page);
  await button(page, 'Close').tap();

  await playHand(page);
  const asked = changesAskedBy(page);
  const point = await pointOn(button(page, 'Result'));
  await doubleTap(page, point, () => slideUnder(button(page, 'Rematch'), point));
  await expectOnly(page, asked, []);
});

test('a control that has just appeared lets a pointer through, also with reduced motion', async ({
  visit,
}) => {
  const page = await visit('', {}, { reducedMotion: 'reduce' });
  const atFirst = await button(page, 'Settings').evaluate(async (opener: HTMLElement) => {
    opener.click();
    await Promise.resolve();
    return getComputedStyle(document.querySelector('dialog button') as Element).pointerEvents;
  });
  expect(atFirst).toBe('none');
  await expect(button(page, 'Close')).toHaveCSS('pointer-events', 'auto');
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a held Enter plays one card', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  const asked = changesAskedBy(page);
  await playable(page).first().focus();
  await page.keyboard.down('Enter');
  await expect(page.locator('[data-card="KD"]')).toBeHidden();
  await expect(playable(page).first()).toBeFocused();
  await lookUp(page);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expectOnly(page, asked, ['move']);
});

test('typing goes on being typing when the cards are dealt', async ({ visit, server }) => {
  const { id, token, hostLink } = await waitingRoom(server);
  await server.api('POST', `tables/${id}/join`, { name: 'Jón' });
  const page = await visit(hostLink);
  const asked = changesAskedBy(page);
  await page.getByRole('textbox', { name: 'Message' }).pressSequentially('hver');
  await server.api('POST', `tables/${id}/start`, {}, token);
  await expect(async () => {
    await page.keyboard.type('a ');
    expect(await cardsOf(page)).toHaveLength(9);
  }).toPass({ intervals: [100] });
  await page.locator('[data-card]').first().focus();
  await page.keyboard.type('er að gefa ');
  await expectOnly(page, asked, []);
  // A card that is pressed out of turn would have said so.
  expect(await caption(page).textContent()).not.toMatch(/not your turn/);
});

test('a double click takes back one move', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  await playable(page).first().click();
  await expect(page.locator('[data-card="KD"]')).toBeHidden();
  await playable(page).first().click();
  await expect(button(page, 'Take back')).toBeEnabled();
  const asked = changesAskedBy(page);
  await button(page, 'Take back').dblclick({ delay: 200 });
  await expectOnly(page, asked, ['take-back']);
});

test('one stray letter does not stop Enter from playing', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  await playable(page).first().focus();
  await page.keyboard.press('x');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-card="KD"]')).toBeHidden();
});

test('a result waits while a line of chat is being written', async ({ visit, server }) => {
  const host = await tableFor(server, 'treikort', 2);
  const guest = await guestAt(server, host, 'Jón');
  const page = await visit(host.personal, {}, { viewport: { width: 1440, height: 900 } });
  const field = page.getByRole('textbox', { name: 'Message' });
  await field.fill('Vel');
  // The page plays the host's last card by itself.
  await playOn(server, [host, guest], (view) => view.seat === 'N' && view.hand.length === 1);
  await playOn(server, [guest], (view) => view.past.length);
  await expect(button(page, 'Result')).toBeVisible();
  await page.keyboard.type(' gert');
  await expect(field).toHaveValue('Vel gert');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Next hand')).toBeVisible();
});

test('the second-last card can be taken back before the last plays itself', async ({ visit, server }) => {
  const page = await visit(
    await server.practice(sampleRecord('alkort-match-2'), 'N', { hand: 3, moves: 36 }),
    {
      speed: 'normal',
    },
  );
  await playable(page).first().click();
  await expect(page.locator('[data-card]')).toHaveCount(1);
  await button(page, 'Take back').click();
  await expect(playable(page)).toHaveCount(2);
});
