// Treikort ends when it says it will, and offers a way to see the Pope.
import type { Page } from '@playwright/test';
import { guestAt, playOn, tableFor } from './support/company';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, finishedMatches, log, ONE_ROUND, playable, playMatch } from './support/play';
import type { Server } from './support/server';

const PLAY_ON = 'Play on for a Pope';

const you = (page: Page) => page.getByRole('group', { name: 'You' });

test('Begin as Pope gives the tribute at once, and only in that match', async ({ visit }) => {
  const page = await visit('');
  await button(page, 'Options').last().click();
  await button(page, 'Begin as Pope').click();
  await expect(you(page)).toContainText('Pope');
  await expect(button(page, /^Take from/)).toHaveCount(2);
  await expect(log(page)).toContainText('The lot falls on');

  await page.goBack();
  await button(page, 'Play Treikort').click();
  await playable(page).first().waitFor();
  await expect(you(page)).not.toContainText('Pope');
});

test('alone, a match with no Pope can be played on, and its rematch has the first length', async ({
  visit,
}) => {
  const page = await visit('', ONE_ROUND);
  await button(page, 'Play Treikort').click();
  await playMatch(page);
  while (await button(page, PLAY_ON).isHidden()) {
    await button(page, 'Rematch').click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await playMatch(page);
  }
  await expect(button(page, PLAY_ON)).toBeFocused();
  await inspect(page, 'play-on');
  await button(page, PLAY_ON).click();
  await expect(log(page)).toContainText('You are playing on for a Pope, so there is one more round.');
  await expect(log(page)).toContainText('The deal passes to the left.');
  await expect(button(page, /^Extra round/)).toBeVisible();

  await playMatch(page);
  await button(page, 'Rematch').click();
  await expect(page.getByText('Round 1 of 1')).toBeVisible();
});

test('the list of matches says what the figures of a finished match count', async ({ visit }) => {
  const page = await visit('', ONE_ROUND);
  await button(page, 'Play Treikort').click();
  await playMatch(page);
  const label = (await button(page, PLAY_ON).isVisible()) ? 'Tricks' : 'Titles';
  await expect(await finishedMatches(page)).toContainText(new RegExp(`${label} \\d+–\\d+–\\d+`));
});

async function finishedWithNoPope(server: Server) {
  for (;;) {
    const host = await tableFor(server, 'treikort', 2, { rules: { rounds: 1 } });
    const guest = await guestAt(server, host, 'Jón');
    await playOn(server, [host, guest]);
    if ((await server.api('GET', `tables/${host.id}/room`)).can_play_on) return [host, guest];
  }
}

test('with friends, the host chooses to play on', async ({ visit, server }) => {
  const seats = await finishedWithNoPope(server);
  const [host, guest] = [await visit(seats[0].personal), await visit(seats[1].personal)];
  await expect(guest.getByRole('dialog')).toContainText('The host can choose to play on for a Pope.');
  await expect(button(guest, PLAY_ON)).toBeHidden();
  await button(host, PLAY_ON).click();
  await expect(guest.getByRole('dialog')).toBeHidden();
  await expect(guest.locator('[data-card]')).toHaveCount(9);
  await expect(button(guest, /^Extra round/)).toBeVisible();
});
