// A family from match to match, and a page that says only what is still true.
import type { Page } from '@playwright/test';
import { ask, guestAt, playOn, type Seated, tableFor } from './support/company';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { intercept, loseAnswer } from './support/network';
import { button, open } from './support/play';
import type { Server } from './support/server';

test.use({ failingRequests: true });

const ONE_HAND = { rules: { target: 1 } };
const cards = (page: Page) => page.locator('[data-card]');
const listed = (page: Page) => page.locator('a[href^="#/t/"]');

async function rematch(server: Server, players: Seated[]) {
  const { id } = await ask(server, players[0], 'rematch');
  return players.map((player) => ({ ...player, id }));
}

async function claim(page: Page, name: string) {
  await button(page, 'Take a seat').last().click();
  await page.getByText('Already have a seat here').click();
  await button(page, `I am ${name}`).click();
}

test('the first invitation leads to the third match, and a request follows to the fourth', async ({
  visit,
  server,
}) => {
  const first = await tableFor(server, 'alkort', 2, ONE_HAND);
  let players = [first, await guestAt(server, first, 'Jón')];
  await ask(server, first, 'settings', { approval: true });
  for (let match = 1; match < 3; match++) {
    await playOn(server, players);
    players = await rematch(server, players);
  }
  await playOn(server, players);

  const late = await visit(first.link, { name: 'Lóa' });
  await late.waitForURL(`**/${players[0].id}`);
  await button(late, 'Take a seat').last().click();
  await button(late, 'Ask to sit here').first().click();
  await expect(
    late.getByText('Tell Þóra and Jón to open Alkort').or(late.getByText('Tell Þóra to open')),
  ).toBeVisible();
  await inspect(late, 'nobody-there');

  const host = await visit(`#/t/${players[0].id}/seat/${first.token}`);
  await expect(host.getByRole('dialog')).toContainText('Lóa asks for a seat.');
  await inspect(host, 'request-at-result');
  await button(host, 'Rematch').click();
  await cards(host).first().waitFor();
  await late.waitForURL(host.url());
  await button(host, 'Let in').click();
  await expect(button(late, 'Seated next deal')).toBeVisible();
});

test('a latecomer who is looking at the seats is shown his cards at the deal', async ({ visit, server }) => {
  const host = await tableFor(server, 'treikort', 1);
  const late = await visit(host.link, { name: 'Raven' });
  await button(late, 'Take a seat').click();
  await button(late, 'Sit here').last().click();
  await expect(late.getByText('You take your seat at the next deal.')).toBeVisible();
  await expect(late.getByRole('dialog').getByText('Raven (bot)')).toBeVisible();
  await playOn(server, [host], (view) => view.past.length);
  await button(late, 'Next hand').click();
  await expect(cards(late)).toHaveCount(9);
});

test('who left the rematch is led to it, with the chat and his muting kept for those who stay', async ({
  visit,
  server,
}) => {
  const host = await tableFor(server, 'alkort', 3, ONE_HAND);
  const players = [host, await guestAt(server, host, 'Jón'), await guestAt(server, host, 'Ása')];
  await ask(server, host, 'chat', { text: 'Gott spil' });
  await playOn(server, players);
  const [jon, asa] = [await visit(players[1].personal), await visit(players[2].personal)];
  await button(jon, 'Close').click();
  await button(jon, /^Chat/).click();
  await jon.getByLabel('Mute this table’s chat').check();
  await button(jon, 'Close').click();

  const next = await rematch(server, players);
  await ask(server, next[2], 'leave');
  await asa.reload();
  await expect(asa.getByText('The others have gone on')).toBeVisible();
  await button(asa, 'Watch the rematch').click();
  await asa.waitForURL(`**/${next[0].id}`);
  await expect(button(asa, 'Take a seat')).toBeVisible();

  await button(jon, 'Join it').click();
  await cards(jon).first().waitFor();
  await button(jon, /^Chat/).click();
  await jon.getByLabel('Mute this table’s chat').uncheck();
  await expect(jon.getByText('Gott spil')).toBeVisible();
  await jon.getByLabel('Mute this table’s chat').check();

  const other = await tableFor(server, 'treikort', 3);
  await open(jon, (await guestAt(server, other, 'Jón')).personal);
  await expect(jon.getByText('Waiting for one more player.')).toBeVisible();
  await expect(jon.getByLabel('Mute this table’s chat')).not.toBeChecked();
});

test('a line whose answer is lost is said once', async ({ visit, server }) => {
  const host = await tableFor(server, 'treikort', 3);
  const jon = await guestAt(server, host, 'Jón');
  const [page, other] = [await visit(host.personal), await visit(jon.personal)];
  let sent = 0;
  await intercept(page, '**/requests', async (route) => {
    await loseAnswer(route);
    sent++;
  });
  await page.getByLabel('Message', { exact: true }).fill('Halló');
  await button(page, 'Send').click();
  await expect.poll(() => sent).toBe(3);
  await expect(page.getByText(/No answer\. Try|Sending/)).toHaveCount(0);
  for (const each of [page, other]) await expect(each.locator('.line', { hasText: 'Halló' })).toHaveCount(1);
});

test('the first screen shows a request, doubts a silent server, and drops a deleted match', async ({
  visit,
  server,
}) => {
  const host = await tableFor(server, 'alkort-two', 2);
  await ask(server, host, 'settings', { unhurried: true });
  const guest = await guestAt(server, host, 'Jón');
  await playOn(server, [host, guest], (view) => view.turn === 'S');
  const page = await visit(guest.personal);
  await cards(page).first().waitFor();
  await open(page, '#/');
  const askAgain = () => page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(listed(page)).toContainText('Your turn');

  await server.kill();
  await expect(async () => {
    await askAgain();
    await expect(page.getByText('The server does not answer')).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(listed(page)).not.toContainText('Your turn');
  await inspect(page, 'server-silent');

  await server.start();
  await claim(await visit(host.link), 'Þóra');
  await expect(async () => {
    await askAgain();
    await expect(listed(page)).toContainText('Þóra asks for a seat.', { timeout: 500 });
  }).toPass();

  await server.api('DELETE', `tables/${host.id}`, undefined, host.token);
  await askAgain();
  await expect(listed(page)).toHaveCount(0);
});

test('a request that nobody can answer says what to do', async ({ visit, server }) => {
  await server.kill();
  await server.start(['--test-away-ms', '1']);
  const page = await visit((await tableFor(server, 'treikort', 1)).link);
  await claim(page, 'Þóra');
  await expect(page.getByText('nobody can give the seat back')).toContainText('Move to another device');
});

test('notices take room of their own, above the table', async ({ visit, server }) => {
  const host = await tableFor(server, 'alkort', 1);
  await playOn(server, [host], (view) => view.legal.length);
  const page = await visit(host.personal, {}, { viewport: { width: 320, height: 568 } });
  await intercept(page, '**/requests', () => {});
  await page.locator('[data-card][aria-disabled="false"]').first().click();
  const overdue = await page.getByText('No answer yet').boundingBox();
  expect((await page.locator('main').boundingBox()).y).toBeGreaterThanOrEqual(overdue.y + overdue.height - 1);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
});

test('an open page follows a server that is restored, also if others have gone on since', async ({
  visit,
  server,
}) => {
  const host = await tableFor(server, 'alkort-two', 2);
  const guest = await guestAt(server, host, 'Jón');
  const page = await visit(host.personal, {}, { viewport: { width: 1440, height: 900 } });
  const [hand, chat] = [page.locator('[data-card]'), page.getByRole('group', { name: 'Messages' })];
  await expect(hand).toHaveCount(9);
  for (const linesSince of [0, 12]) {
    const restore = server.backUp();
    await ask(server, guest, 'chat', { text: 'Týnt' });
    await playOn(server, [host, guest], (view) => view.seat === 'N' && view.hand.length === 7);
    await expect(hand).toHaveCount(7);
    await page.context().setOffline(true);
    await server.kill();
    restore();
    await server.start();
    for (let line = 0; line < linesSince; line++) await ask(server, guest, 'chat', { text: `Lína ${line}.` });
    if (linesSince) await page.clock.setSystemTime(Date.now() + 60_000);
    await page.context().setOffline(false);
    await expect(hand).toHaveCount(9);
    await expect(chat.getByText('Týnt')).toHaveCount(0);
    await expect(chat.getByText('Lína')).toHaveCount(linesSince);
  }
});
