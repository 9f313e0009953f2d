import type { Page, Route } from '@playwright/test';
import { ask, guestAt, playOn, tableFor } from './support/company';
import { expect, test } from './support/fixtures';
import { changesAskedBy, expectOnly, PHONE } from './support/hurry';
import { inspect } from './support/inspect';
import { intercept, loseAnswer } from './support/network';
import { button, fromMenu, playTogether } from './support/play';
import { sampleRecord } from './support/server';

test.use({ failingRequests: true });

const ONE_HAND = { rules: { target: 1 } };
const cards = (page: Page) => page.locator('[data-card]');

/** Lets so many requests arrive, and loses their answers. */
const loseAnswers = (page: Page, url: string, times: number) => intercept(page, url, loseAnswer, { times });

test('Enter in the name field chooses no partner, and a second Jón is told apart', async ({
  visit,
  server,
}) => {
  const host = await tableFor(server, 'alkort', 4);
  await guestAt(server, host, 'Jón');
  const page = await visit(host.link);
  const asked = changesAskedBy(page);
  await page.getByLabel('Your name').fill('\u200b');
  await button(page, 'Sit here').first().click();
  await page.getByLabel('Your name').fill('Jón');
  await page.getByLabel('Your name').press('Enter');
  await expect(page.getByText('Now choose your seat')).toBeVisible();
  await expectOnly(page, asked, []);
  await button(page, 'Sit here').last().click();
  await expect(page.getByRole('group', { name: 'West: Jón 2' })).toContainText('You');
});

test('lost answers leave no second table and no ghost', async ({ visit }) => {
  const host = await visit('', { name: 'Þóra' });
  await loseAnswers(host, '**/api/tables', 1);
  const tokens: string[] = [];
  host.on(
    'request',
    (request) => request.url().endsWith('/tables') && tokens.push(request.postDataJSON().token),
  );
  await playTogether(host, 'Online');
  await button(host, 'Make a table').click();
  await expect(host.getByText('Waiting for 3 more players.')).toBeVisible();
  expect(tokens).toEqual([expect.any(String), tokens[0]]);

  const guest = await visit(host.url(), { name: 'Jón' });
  await loseAnswers(guest, '**/requests', 3);
  await button(guest, 'Sit here').first().click();
  await expect(guest.getByRole('group', { name: 'Jón' })).toContainText('You');
  await expect(host.getByText('Waiting for 2 more players.')).toBeVisible();
});

test('the host’s Bot evicts nobody, and a removed guest stays out', async ({ visit, server }) => {
  const table = await tableFor(server, 'treikort', 3);
  const host = await visit(table.personal, {}, PHONE);
  const guest = await visit(table.link, { name: 'Jón' }, PHONE);
  const letGuestInFirst = async (route: Route) => {
    await button(guest, 'Sit here').first().click();
    await guest.getByLabel('Your name').waitFor({ state: 'hidden' });
    await route.continue();
  };
  await intercept(host, '**/requests', letGuestInFirst, { times: 1 });
  await button(host, 'Bot').first().click();
  await expect(host.getByRole('alert')).toContainText('Someone has just taken that seat.');
  await button(host, 'OK').click();

  await button(host, 'Remove').click();
  await expect(host.getByRole('heading', { name: 'Remove Jón?' })).toBeVisible();
  await expect(guest.getByRole('group', { name: 'Jón' })).toContainText('You');
  await host.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await button(guest, 'Watch').click();
  await button(guest, 'Ask to sit here').first().click();
  await expect(guest.getByRole('alert')).toContainText('The host has removed you');

  const stranger = await visit(table.link, { name: 'Ása' });
  await button(stranger, 'Ask to sit here').first().click();
  await expect(host.getByText('Ása asks for a seat.')).toBeVisible();
  await inspect(host, 'application');
  await button(host, 'No').click();
  await expect(stranger.getByText('You were not given the seat.')).toBeVisible();
  await button(stranger, 'Ask to sit here').last().click();
  await button(host, 'Let in').click();
  await expect(stranger.getByRole('group', { name: 'Ása' })).toContainText('You');
});

test('a guest can start when the host is away, and hears who left and who is host', async ({
  visit,
  server,
}) => {
  await server.kill();
  await server.start(['--test-away-ms', '300']);
  const host = await tableFor(server, 'treikort', 3);
  const page = await visit((await guestAt(server, host, 'Jón')).personal);
  await button(page, 'Start with bots in the free seats').click();

  const notice = page.getByText('Þóra is away.');
  await expect(notice).toBeVisible();
  await inspect(page, 'away', { table: true });
  const { y = 0, height = 0 } = (await notice.boundingBox()) ?? {};
  expect((await page.getByRole('group', { name: 'Þóra' }).boundingBox())?.y).toBeGreaterThan(y + height);
  await button(page, 'Dismiss').click();
  await expect(notice).toBeHidden();

  await ask(server, host, 'leave');
  await expect(page.getByText('You are the host now. Þóra has left the table.')).toBeVisible();
});

test('a host in another browser is given her seat back, from the next deal', async ({ visit, server }) => {
  const host = await tableFor(server, 'treikort', 2);
  const guest = await guestAt(server, host, 'Jón');
  const first = await visit(host.personal);
  await cards(first).first().waitFor();
  await first.close();
  const [friend, other] = [await visit(guest.personal), await visit(host.link)];
  await button(other, 'Take a seat').click();
  await other.getByText('Already have a seat here').click();
  await button(other, 'I am Þóra').click();
  await expect(friend.getByText('Is this Þóra, asking for the seat back?')).toBeVisible();
  await inspect(friend, 'seat-back', { table: true });
  await button(friend, 'Give it').click();

  await expect(other.getByText('You take your seat at the next deal.')).toBeVisible();
  await expect(cards(other)).toHaveCount(0);
  await playOn(server, [guest], (view) => view.past.length);
  await button(other, 'Next hand').click();
  await expect(cards(other)).toHaveCount(9);
  await fromMenu(other, 'Players');
  await expect(other.getByRole('dialog').getByRole('group', { name: 'North: Þóra' })).toContainText(
    'You · host',
  );
});

test('a latecomer calls a stand-in, wins nothing, and has a seat in the rematch', async ({
  visit,
  server,
}) => {
  await server.kill();
  await server.start(['--test-away-ms', '300']);
  const host = await tableFor(server, 'alkort-two', 1, ONE_HAND);
  const page = await visit((await guestAt(server, host, 'Jón', 'S')).personal);
  await button(page, 'Let a bot play').click();
  await button(page, 'Result').click();
  await expect(page.getByRole('heading', { name: /^(Þóra|Puffin) wins the match/ })).toBeVisible();
  await button(page, 'Rematch').click();
  await expect(cards(page)).toHaveCount(9);
  await page.goto(`${server.url}#/progress`);
  await expect(page.getByRole('link', { name: /Over · Points \d+–\d+ · Þóra/ })).toBeVisible();
});

test('a rematch is announced and its link keeps the seat, and who left keeps his hands', async ({
  visit,
  server,
}) => {
  const host = await tableFor(server, 'alkort', 3, ONE_HAND);
  const [guest, partner] = [await guestAt(server, host, 'Jón'), await guestAt(server, host, 'Ása')];
  await playOn(server, [host, guest, partner]);
  await ask(server, partner, 'leave');
  const page = await visit(guest.personal);
  await expect(page.getByRole('dialog')).toContainText('Ása played hand 1 as South.');
  await button(page, 'Close').click();
  await expect(page.getByRole('group', { name: 'Ása' })).toBeVisible();

  const { id } = await ask(server, host, 'rematch');
  await expect(button(page, 'Join it')).toBeVisible();
  await page.goto(`${server.url}#/review/${host.id}/1`);
  await expect(page.getByRole('group', { name: 'Ása' })).toBeVisible();
  await page.goto(`${server.url}#/t/${id}`);
  await expect(cards(page).first()).toBeVisible();
});

test('a practice table is listed as practice and is never won', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-match-2'), 'N'));
  await button(page, 'Rematch').waitFor();
  await page.goto(`${server.url}#/progress`);
  await expect(page.getByRole('link', { name: /Practice/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Won|Lost/ })).toHaveCount(0);
});

test('a name that is too long does not stop play against bots', async ({ visit }) => {
  const page = await visit('', { name: 'þ'.repeat(41) });
  await button(page, 'Play Alkort').click();
  await expect(cards(page).first()).toBeVisible();
});

test('the chat keeps its draft, its place and its unread mark', async ({ visit, server }) => {
  const host = await tableFor(server, 'treikort', 3);
  const guest = await guestAt(server, host, 'Jón');
  const page = await visit(host.personal, {}, PHONE);
  const field = page.getByRole('textbox', { name: 'Message' });
  await field.pressSequentially('hver ');
  await ask(server, host, 'start');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('gefur?');
  await intercept(page, '**/requests', (route) => route.abort(), { times: 3 });
  await page.keyboard.press('Enter');
  await button(page, 'No answer. Try again').click();
  await expect(page.getByText('Þóra hver gefur?')).toHaveCount(1);
  await button(page, 'Close').click();

  for (let line = 1; line <= 20; line++) await ask(server, guest, 'chat', { text: `lína ${line}.` });
  await page.reload();
  await button(page, 'Chat 20').click();
  const line = (number: number) => page.getByRole('dialog').getByText(`lína ${number}.`);
  await expect(line(1)).toBeInViewport();
  await ask(server, guest, 'chat', { text: 'lína 21.' });
  await expect(button(page, '21 new ↓')).toBeVisible();
  await expect(line(21)).not.toBeInViewport();
  await inspect(page, 'chat-unread');
  await button(page, '21 new ↓').click();
  await expect(line(21)).toBeInViewport();
  await button(page, 'Close').click();
  await button(page, 'Chat').click();
  await expect(line(21)).toBeInViewport();
});
