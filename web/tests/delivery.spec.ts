import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { expect, test } from './support/fixtures';
import { intercept } from './support/network';
import { button, playHand } from './support/play';
import { storedSample } from './support/stored';

test('a hand can be played under a sub-path', async ({ visit, server }) => {
  const inner = (path = '') =>
    path.startsWith('/games/alkort/') ? path.slice('/games/alkort'.length) : '/outside';
  const target = { host: '127.0.0.1', port: server.port };
  const proxy = createServer((asked, answer) => {
    const { method, headers } = asked;
    const onward = request({ ...target, method, headers, path: inner(asked.url) }, (got) => {
      got.pipe(answer.writeHead(got.statusCode ?? 502, got.headers));
    });
    asked.pipe(onward.on('error', () => answer.destroy()));
  }).on('upgrade', (asked, socket) => {
    const onward = connect(target);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${inner(asked.url)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.pipe(onward.on('error', () => socket.destroy())).pipe(socket.on('error', () => onward.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');

  const page = await visit(`http://alkort.test:${(proxy.address() as AddressInfo).port}/games/alkort/`);
  await button(page, 'Play Treikort').click();
  await playHand(page);
  await expect(page.getByRole('heading', { name: 'Hand 1 of 3 is over' })).toBeVisible();
  proxy.close();
});

test('browser storage of format 1 opens whole', async ({ visit }) => {
  const stored = JSON.parse(storedSample('format-1.json'));
  const page = await visit('');
  // This server never had the sample's tables, and would have them unlisted as deleted.
  await intercept(page, '**/api/summaries', () => undefined);
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await page.reload();

  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-four-colours', 'true');
  await expect(page.getByRole('link', { name: /^Treikort 4\. gjöf · Jón/ })).toHaveAttribute(
    'href',
    '#/t/unfinished',
  );
  await page.getByRole('link', { name: /^Framfarir/ }).click();
  await expect(page.getByRole('link', { name: /^Alkort Sigur · Tölvuspilarar/ })).toBeVisible();
  await page.goBack();
  await button(page, 'Valkostir').first().click();
  await expect(page.getByRole('radio', { name: 'Fyrir tvo' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Byrjandi' })).toBeChecked();
  await expect(page.getByLabel('Stig til sigurs')).toHaveValue('5');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Læra á 5 mínútum' }).first().click();
  await expect(page.getByText('Æfing 3 af 6')).toBeVisible();
});
