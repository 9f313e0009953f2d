/** Finding people to play: tables that are open to anyone, and games that wait. */
import type { Page } from '@playwright/test';
import { ask, guestAt, playOn, type Seated, tableFor } from './support/company';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { storedItems } from './support/stored';
import { button, fromMenu, playable, playTogether, unfold } from './support/play';
import type { Server } from './support/server';
import { readyOffline } from './support/site';

const tick = (page: Page, name: string | RegExp) => page.getByRole('checkbox', { name });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const listed = (page: Page) => page.locator('main li > a:first-child');

/** The page asks the server at once when the network comes back, as it otherwise does by the clock. */
const askAgain = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** The seat that a page holds, for playing it through the API. */
async function seatOf(page: Page) {
  const id = page.url().split('/').at(-1);
  return { id, token: (await storedItems(page))[`seats/${id}`][0] } as Seated;
}

test('a stranger finds an open table, and takes a bot’s seat at the next deal', async ({ visit, server }) => {
  const stranger = await visit('');
  await stranger.waitForLoadState('networkidle');
  await expect(heading(stranger, 'Open tables')).toHaveCount(0);

  const host = await visit('', { name: 'Þóra', level: 'beginner' });
  await playTogether(host, 'Online');
  await button(host, 'Make a table').click();
  await unfold(host, 'Table settings');
  await inspect(host, 'waiting-room-settings');
  await button(host, 'Open to anyone').click();
  await playable(host).first().waitFor();

  await expect(listed(stranger)).toHaveText(/Alkort\s+Þóra · Hand 1 · 3 free seats/);
  await inspect(stranger, 'open-tables');
  await button(stranger, 'Sit here').click();
  await stranger.getByLabel('Your name').fill('Jón');
  await inspect(stranger, 'open-table-sit');
  await stranger.keyboard.press('Enter');
  await expect(button(stranger, 'Seated next deal')).toBeVisible();
  await expect(host.getByText('Jón has taken a seat.')).toBeVisible();

  await button(stranger, 'Chat').click();
  await expect(stranger.getByRole('dialog')).toContainText('The chat is off until the host turns it on.');
  await button(host, 'Chat').click();
  await button(host, 'Allow chat').click();
  await stranger.getByRole('textbox', { name: 'Message' }).fill('Halló');
  await button(stranger, 'Send').click();
  await expect(host.getByRole('dialog')).toContainText('Jón Halló');
  await stranger.keyboard.press('Escape');

  const seat = await seatOf(host);
  await playOn(server, [seat], (view) => view.past.length);
  await button(stranger, 'Next hand').click();
  await expect(stranger.locator('[data-card]')).toHaveCount(9);
  const { seats } = await server.api('GET', `tables/${seat.id}/room`);
  expect(seats.map(({ name, level }) => name ?? level)).toEqual(['Þóra', 'Jón', 'beginner', 'beginner']);
});

test('the host keeps someone out and unlists, and the list goes with the last person', async ({
  visit,
  server,
}) => {
  const table = await tableFor(server, 'treikort', 1);
  const host = await visit(table.personal);
  await fromMenu(host, 'Players');
  await tick(host, /^List the table/).check();
  await expect(tick(host, 'Allow chat')).not.toBeChecked();
  await ask(server, table, 'join', { name: 'Robbi', bot: true });
  await expect(host.getByText('Robbi (bot) joins at the next deal')).toBeVisible();
  await inspect(host, 'open-table-settings');
  await button(host, 'Remove').click();
  await host.getByRole('dialog', { name: 'Remove Robbi?' }).getByRole('button', { name: 'Remove' }).click();

  const stranger = await visit('', { language: 'is' });
  await expect(listed(stranger)).toContainText('2 laus sæti');
  await expect(stranger.getByRole('link', { name: 'Biðja um' })).toBeVisible();
  await inspect(stranger, 'open-tables-is');
  const expectListed = (count: number) =>
    expect.poll(() => askAgain(stranger).then(() => heading(stranger, 'Opin borð').count())).toBe(count);
  await tick(host, /^List the table/).uncheck();
  await expectListed(0);
  await tick(host, /^List the table/).check();
  await expectListed(1);
  await host.close();
  await expectListed(0);
});

test('where the operator has switched listing off, the page does not offer it', async ({ visit, server }) => {
  await server.kill();
  await server.start(['--no-listing']);
  const host = await visit((await tableFor(server, 'alkort', 4)).personal);
  await unfold(host, 'Table settings');
  await host.waitForLoadState('networkidle');
  await expect(button(host, 'Open to anyone')).toHaveCount(0);
});

test('an outside bot is labelled, and nobody is away from an unhurried table', async ({ visit, server }) => {
  await server.kill();
  await server.start(['--test-away-ms=200']);
  const table = await tableFor(server, 'treikort', 3);
  await guestAt(server, table, 'Jón');
  await ask(server, table, 'join', { name: 'Robbi', bot: true });
  const host = await visit(table.personal);
  await expect(host.getByRole('group', { name: 'Robbi' })).toContainText('bot');
  await expect(host.getByText('Jón is away.')).toBeVisible();

  await fromMenu(host, 'Players');
  await tick(host, /^Unhurried/).check();
  await expect(host.getByText(/\baway\b/)).toHaveCount(0);
  await expect(button(host, 'Let a bot play')).toHaveCount(0);
});

/** A match of two that waits for Þóra, or else for her friend. */
async function waitingMatch(server: Server, friend: string, forHer: boolean, more = {}) {
  const own = await tableFor(server, 'alkort-two', 2, more);
  await ask(server, own, 'settings', { unhurried: true });
  const other = await guestAt(server, own, friend);
  const passTo = (seat: string) => playOn(server, [own, other], (view) => view.turn === seat);
  await passTo(forHer ? 'N' : 'S');
  return { own, other, passTo };
}

/** Gives the device these seats, the last as the newest, and shows the first screen. */
async function holdSeats(page: Page, seats: Seated[]) {
  await page.evaluate((seats) => {
    for (const [index, { id, token }] of seats.entries()) {
      const updated = Date.now() + index;
      localStorage.setItem(`alkort.table.${id}`, JSON.stringify({ format: 1, token, updated }));
    }
  }, seats);
  await page.reload();
}

test('the first screen puts the matches that wait for the player first, from one request', async ({
  visit,
  server,
}) => {
  const matches = [
    await waitingMatch(server, 'Ása', true),
    await waitingMatch(server, 'Bjarni', false),
    await waitingMatch(server, 'Dísa', false),
    await waitingMatch(server, 'Egill', false, { rules: { target: 1 } }),
  ];
  const [{ own, other }, bjarni, , egill] = matches;
  await playOn(server, [own, other], (view) => view.past.length && view.turn === 'N');
  const [{ N, S }] = (await server.api('GET', `tables/${own.id}`)).view.past;

  const page = await visit('');
  await page.waitForLoadState('networkidle');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await holdSeats(
    page,
    matches.map(({ own }) => own),
  );
  await expect(listed(page)).toHaveText([
    new RegExp(`Your turn\\s+Hand 2 · Points ${N}–${S} · Ása`),
    /Egill/,
    /Dísa/,
  ]);
  await expect(page.getByText('Your turn')).toHaveCount(1);
  expect(asked.filter((path) => path.startsWith('/api/')).sort()).toEqual([
    '/api/open-tables',
    '/api/summaries',
  ]);
  await inspect(page, 'your-turn');

  await bjarni.passTo('N');
  await playOn(server, [egill.own, egill.other]);
  await ask(server, own, 'leave');
  await askAgain(page);
  await expect(listed(page)).toHaveText([/Your turn.*Bjarni/s, /Dísa/]);
  await expect(page.getByText('Your turn')).toHaveCount(1);

  const { id } = await ask(server, egill.other, 'rematch');
  await askAgain(page);
  await page.locator(`a[href="#/t/${id}"]`).click();
  await expect(page.locator('[data-card]')).toHaveCount(9);
});

/** Notes each badge and notification, and lets a test put the page in the background, which Chromium never does here. */
const SPIES = `
  window.told = [];
  const setBadge = navigator.setAppBadge?.bind(navigator);
  navigator.setAppBadge = (count) => ((window.badge = count), setBadge(count));
  window.Notification = class extends Notification {
    constructor(title, options) {
      super(title, options);
      told.push(title + ': ' + options.body);
      window.lastNotification = this;
    }
  };
  Object.defineProperty(document, 'hidden', { get: () => Boolean(window.isHidden) });`;

async function setHidden(page: Page, isHidden: boolean) {
  await page.evaluate(`window.isHidden = ${isHidden}; document.dispatchEvent(new Event('visibilitychange'))`);
}

test('the badge counts the waiting tables, and a page in the background notifies if asked', async ({
  visit,
  server,
}) => {
  const [asa, bjarni] = [
    await waitingMatch(server, 'Ása', false),
    await waitingMatch(server, 'Bjarni', false),
  ];
  const page = await visit(`http://127.0.0.1:${server.port}/`, {}, { permissions: ['notifications'] });
  await page.context().addInitScript(SPIES);
  await holdSeats(page, [asa.own, bjarni.own]);
  const expectBadge = (count: number) => expect.poll(() => page.evaluate('window.badge')).toBe(count);
  const told = () => page.evaluate('told');

  await listed(page).filter({ hasText: 'Ása' }).click();
  await page.locator('[data-card]').first().waitFor();
  await setHidden(page, true);
  await asa.passTo('N');
  await expectBadge(1);
  await asa.passTo('S');
  await expectBadge(0);
  expect(await told()).toEqual([]);

  await setHidden(page, false);
  await fromMenu(page, 'Players');
  await tick(page, 'Notify me when it is my turn').check();
  await expect(page.getByText('This works while the page is open')).toBeVisible();
  await setHidden(page, true);
  await asa.passTo('N');
  await expect.poll(told).toEqual(['Your turn: Alkort for two · Ása']);

  await bjarni.passTo('N');
  await askAgain(page);
  await expect.poll(told).toHaveLength(2);
  await expectBadge(2);
  await page.evaluate(`lastNotification.dispatchEvent(new Event('click'))`);
  await expect(page.getByRole('group', { name: 'Bjarni' })).toBeVisible();

  const inView = await page.context().newPage();
  await inView.goto(`http://127.0.0.1:${server.port}/`);
  await expect(tick(inView, 'Notify me when it is my turn')).toBeChecked();
  await inspect(inView, 'notify');
  await bjarni.passTo('S');
  await expectBadge(1);
  await bjarni.passTo('N');
  await expectBadge(2);
  expect(await told()).toHaveLength(2);
});

test('a browser that refuses notifications is said to', async ({ visit, server }) => {
  const { own } = await waitingMatch(server, 'Ása', true);
  const page = await visit(`http://127.0.0.1:${server.port}/`, {}, { permissions: [] });
  await holdSeats(page, [own]);
  await tick(page, 'Notify me when it is my turn').click();
  await expect(page.getByText('The browser does not allow notifications')).toBeVisible();
  await expect(tick(page, 'Notify me when it is my turn')).not.toBeChecked();
});

test('on a phone the service worker shows the notification, until the move is made', async ({
  visit,
  server,
}) => {
  const { own, passTo } = await waitingMatch(server, 'Ása', false);
  const address = `http://127.0.0.1:${server.port}/`;
  const page = await visit(address, { notify: true }, { permissions: ['notifications'] });
  await expect(readyOffline(page)).toBeVisible();
  await page.addInitScript(`${SPIES}
    window.Notification = new Proxy(Notification, { construct() { throw new TypeError('Illegal constructor'); } });`);
  await holdSeats(page, [own]);
  await expect(listed(page)).toContainText('Ása');
  await setHidden(page, true);
  const shown = async () => {
    await askAgain(page);
    return page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ data }) => data),
    );
  };
  await passTo('N');
  await expect.poll(shown).toEqual([address + own.link]);
  await passTo('S');
  await expect.poll(shown).toEqual([]);
});
