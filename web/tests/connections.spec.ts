import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { ask, guestAt, tableFor } from './support/company';
import { expect, test } from './support/fixtures';
import { button, playable, playMatch, REMATCH } from './support/play';

test.use({ failingRequests: true });

const NO_CONNECTION = 'No connection. Trying again…';

/** Opens `link` where a socket neither opens nor fails, as on iOS 26, or fails at once, as behind a password. */
async function openWithoutSockets(page: Page, link: string, fault: 'hangs' | 'fails') {
  await page.addInitScript((fault) => {
    const made = { sockets: 0 };
    class Socket {
      onclose?: () => void;
      constructor() {
        made.sockets++;
        if (fault === 'fails') setTimeout(() => this.onclose?.());
      }
      close() {}
    }
    Object.assign(window, { WebSocket: Socket, made });
  }, fault);
  await page.goto(new URL(`?again${link}`, page.url()).href);
}

test('two friends play a whole match with no WebSocket', async ({ visit, server }) => {
  const host = await tableFor(server, 'treikort', 2, { rules: { rounds: 1 } });
  const guest = await guestAt(server, host, 'Jón');
  const pages = [await visit(''), await visit('')];
  await openWithoutSockets(pages[0], host.personal, 'hangs');
  await openWithoutSockets(pages[1], guest.personal, 'fails');
  await Promise.all(pages.map(playMatch));
  for (const page of pages) await expect(button(page, REMATCH)).toBeVisible();
});

test('a page that polls outlasts a restart, and learns that its table is gone', async ({ visit, server }) => {
  const host = await tableFor(server, 'alkort', 1);
  const page = await visit('');
  await openWithoutSockets(page, host.personal, 'hangs');
  await playable(page).first().waitFor();
  const sockets = await page.evaluate('made.sockets');

  await server.kill();
  await expect(page.getByText(NO_CONNECTION)).toBeVisible();
  await server.start();
  await expect(page.getByText(NO_CONNECTION)).toBeHidden();
  const { version, view } = await server.api('GET', `tables/${host.id}`, undefined, host.token);
  await ask(server, host, 'moves', { version, move: view.legal[0] });
  await expect(page.locator(`[data-card="${view.legal[0]}"]`)).toBeHidden();
  expect(await page.evaluate('made.sockets'), 'it waited for a socket again').toBe(sockets);

  const headers = { 'Alkort-Token': host.token };
  await fetch(`http://127.0.0.1:${server.port}/api/tables/${host.id}`, { method: 'DELETE', headers });
  await expect(page.getByText('There is no such table')).toBeVisible();
});

// The browser marks a request to a secure context in one way, and any other in another.
for (const name of ['127.0.0.1', 'alkort.test']) {
  test(`another page on ${name} can neither sit down nor listen`, async ({ page, server }) => {
    const host = await tableFor(server, 'alkort', 2);
    const other = createServer((_, answer) => answer.end('Another site'));
    await once(other.listen(0, '127.0.0.1').unref(), 'listening');
    const intrude = () =>
      page.evaluate(async (table) => {
        await fetch(`http://${table}/join`, { method: 'POST', mode: 'no-cors', body: '{"name": "Gestur"}' });
        const socket = new WebSocket(`ws://${table}/live`);
        return new Promise((end) => (socket.onopen = socket.onerror = ({ type }) => end(type)));
      }, `${name}:${server.port}/api/tables/${host.id}`);
    const secondSeat = async () => (await server.api('GET', `tables/${host.id}/room`)).seats[1].kind;

    await page.goto(`http://${name}:${(other.address() as AddressInfo).port}/`);
    expect([await intrude(), await secondSeat()]).toEqual(['error', 'open']);
    await page.goto(`http://${name}:${server.port}/`);
    expect([await intrude(), await secondSeat()]).toEqual(['open', 'human']);
    other.close();
  });
}
