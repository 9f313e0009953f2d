import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, cardsOf, fromMenu, log, playable, playHand, playTogether } from './support/play';

const HOSTILE = '<img src=x onerror=alert(1)>"{$name}';

test.use({ failingRequests: true });

/** A host in a waiting room of Treikort, on a server that friends can reach. */
async function hostTable({ visit, server }, name: string, flags: string[] = []) {
  await server.kill();
  await server.start(['--public-url', server.url, ...flags]);
  const host: Page = await visit('');
  await playTogether(host, 'Online', 'last');
  await host.getByLabel('Your name').fill(name);
  await button(host, 'Make a table').click();
  return { host, link: await host.getByLabel('Link to this table').inputValue() };
}

async function join(visit, link: string, name: string) {
  const guest: Page = await visit(link);
  await guest.getByLabel('Your name').fill(name);
  await button(guest, 'Sit here').first().click();
  await expect(guest.getByLabel('Your name')).toBeHidden();
  return guest;
}

async function playCards(pages: Page[], count: number) {
  for (let played = 0; played < count; played++) {
    let onTurn: Page | undefined;
    await expect(async () => {
      for (const page of pages) if (await playable(page).count()) onTurn = page;
      expect(onTurn).toBeDefined();
    }).toPass();
    await playable(onTurn ?? pages[0])
      .first()
      .click();
  }
}

test('three people play through a reload, a second tab and a killed server', async ({ visit, server }) => {
  const { host, link } = await hostTable({ visit, server }, 'Þóra');
  await expect(host.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, 'Copy link').click();
  await expect(button(host, 'Copied')).toBeVisible();
  const players = [host, await join(visit, link, 'Дмитрий'), await join(visit, link, HOSTILE)];
  const watcher = await visit(link);
  await playCards(players, 4);
  await expect.poll(async () => (await Promise.all(players.map(cardsOf))).flat().length).toBe(23);

  const before = await cardsOf(players[1]);
  await players[1].reload();
  await expect.poll(() => cardsOf(players[1])).toEqual(before);
  const tab = await players[1].context().newPage();
  await tab.goto(link);
  await expect.poll(() => cardsOf(tab)).toEqual(before);

  await server.kill();
  await expect(host.getByText('No connection. Trying again…')).toBeVisible();
  await server.start();
  await expect(host.getByText('No connection. Trying again…')).toBeHidden();
  await playCards([host, tab, players[2]], 3);
  await expect.poll(async () => (await Promise.all(players.map(cardsOf))).flat().length).toBe(20);
  await expect(watcher.locator('[data-card]')).toHaveCount(0);

  await Promise.all(players.map(playHand));
  for (const page of [...players, tab, watcher]) {
    await expect(page.getByRole('heading', { name: 'Hand 1 of 3 is over' })).toBeVisible();
  }
});

test('hostile names and chat stay text, and chat can be muted', async ({ visit, server }) => {
  const { host, link } = await hostTable({ visit, server }, 'Þóra');
  const guest = await join(visit, link, HOSTILE);
  await button(host, 'Start with bots in the free seats').click();
  await expect(host.getByRole('group', { name: HOSTILE })).toContainText(HOSTILE);

  const say = async (text: string) => {
    await guest.getByRole('textbox').fill(text);
    await guest.keyboard.press('Enter');
    await expect(guest.getByRole('dialog')).toContainText(text);
  };
  await button(guest, 'Chat').click();
  await say('<script>alert(1)</script> { CARD("KD") }');
  await button(host, 'Chat 1').click();
  await expect(host.getByRole('dialog')).toContainText(`${HOSTILE} <script>alert(1)</script> { CARD("KD") }`);
  await expect(host.locator('img, body script')).toHaveCount(0);

  await host.getByLabel('Mute this table’s chat').check();
  await say('unheard');
  await expect(host.getByText('unheard')).toHaveCount(0);
  await host.getByLabel('Mute this table’s chat').uncheck();
  await expect(host.getByText('unheard')).toHaveCount(1);
});

test('a bot stands in for someone away, who comes back by his personal link', async ({ visit, server }) => {
  const { host, link } = await hostTable({ visit, server }, 'Þóra', ['--test-away-ms', '300']);
  const guest = await join(visit, link, 'Jón');
  await button(host, 'Start with bots in the free seats').click();
  await fromMenu(guest, 'Move to another device');
  const personal = await guest.getByRole('textbox').inputValue();
  await guest.close();

  await expect(host.getByText('Jón is away.')).toBeVisible();
  await button(host, 'Let a bot play').click();
  await playCards([host], 2);
  await expect(log(host)).toContainText('Jón plays');

  const phone = await visit(personal);
  await expect(phone.locator('[data-card]').first()).toBeVisible();
  expect(phone.url()).toBe(link);
  await expect(host.getByRole('group', { name: 'Jón' })).not.toContainText('bot stands in');
});

test('a latecomer is seated at the next deal, and the host can remove him', async ({ visit, server }) => {
  const { host, link } = await hostTable({ visit, server }, 'Þóra');
  await button(host, 'Start with bots in the free seats').click();
  await playable(host).first().waitFor();
  const late = await visit(link, { name: 'Jón' });
  await button(late, 'Watching').click();
  await button(late, 'Sit here').first().click();
  await late.keyboard.press('Escape');
  await expect(button(late, 'Seated next deal')).toBeVisible();
  await expect(late.locator('[data-card]')).toHaveCount(0);

  await playHand(host);
  await button(late, 'Next hand').click();
  await expect(late.locator('[data-card]')).toHaveCount(9);

  await button(host, 'Next hand').click();
  await fromMenu(host, 'Players');
  await button(host, 'Remove').click();
  await host.getByRole('dialog', { name: 'Remove Jón?' }).getByRole('button', { name: 'Remove' }).click();
  await expect(late.getByRole('heading', { name: 'You no longer have this seat' })).toBeVisible();
});

test('a server on loopback says that friends cannot reach it', async ({ visit, server }) => {
  const host = await visit('', { name: 'Þóra' });
  await playTogether(host, 'Online');
  await button(host, 'Make a table').click();
  await expect(host.getByText('Friends cannot reach this table')).toBeVisible();
  await expect(host.getByText(`alkort serve --listen 0.0.0.0:${server.port}`)).toBeVisible();
  await expect(host.getByLabel('Link to this table')).toHaveValue(host.url());

  await button(host, 'Delete the match').click();
  await button(host, 'Delete').click();
  await expect(button(host, 'Play Alkort')).toBeVisible();
  await expect(host.getByText('Unfinished matches')).toBeHidden();
});
