// A request that is under way or has failed is shown, is not sent twice, and is tried again where that is safe.
import type { Page, Route } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { changesAskedBy, expectOnly, waitingRoom } from './support/hurry';
import { intercept } from './support/network';
import { button, caption, log, playable, playTogether, unfold } from './support/play';
import { sampleRecord } from './support/server';

test.use({ failingRequests: true });

const OVERDUE = 'No answer yet. Still trying…';

/** Holds back the requests that match, until the returned function is called. */
async function holdBack(page: Page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await intercept(page, url, (route) => released.then(() => route.continue()));
  return release;
}

const FAULTS = {
  'is dropped': (route: Route) => route.abort(),
  'gets 502': (route: Route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
  hangs: () => {},
};

for (const [fault, spoil] of Object.entries(FAULTS)) {
  test(`a move that ${fault} is shown as being sent, and gets through`, async ({ visit, server }) => {
    const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'));
    let isMended = false;
    await intercept(page, '**/requests', (route) => (isMended ? route.continue() : spoil(route)));
    await playable(page).first().click();
    await expect(page.locator('[data-card="KD"]')).toHaveAttribute('aria-busy', 'true');
    await expect(caption(page)).toHaveText('Sending your move…');
    await expect(page.getByText(OVERDUE)).toBeVisible();

    isMended = true;
    await expect(caption(page)).toHaveText('Your lead.');
    await expect(log(page).getByText('You play')).toHaveText(['You play king of diamonds.']);
    await expect(page.getByText(OVERDUE)).toBeHidden();
  });
}

/** Opens a table, and then lets nothing more through its socket, which stays open. */
async function withSilentSocket(page: Page, link: string) {
  let silence = () => {};
  await page.routeWebSocket(/live$/, (socket) => {
    const upstream = socket.connectToServer();
    silence = () => upstream.onMessage(() => {});
  });
  await page.goto(link);
  await playable(page).first().waitFor();
  await page.reload();
  await playable(page).first().waitFor();
  silence();
}

test('a move is seen although the socket has silently died', async ({ visit, server }) => {
  const page = await visit('');
  await withSilentSocket(page, await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  await playable(page).first().click();
  await expect(page.locator('[data-card="KD"]')).toBeHidden();
});

test('a silent socket is noticed within 15 seconds', async ({ visit, server }) => {
  const page = await visit('');
  await page.clock.install();
  await withSilentSocket(page, await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  // With the clock stopped there, the page cannot mend the connection before it is seen to be broken.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 15_000);
  await expect(page.getByText('No connection. Trying again…')).toBeVisible();
});

test('tapping two seats on a slow link takes one', async ({ visit, server }) => {
  const page = await visit((await waitingRoom(server)).link, { name: 'Jón' });
  const asked = changesAskedBy(page);
  const release = await holdBack(page, '**/requests');
  await button(page, 'Sit here').first().click();
  await expect(button(page, 'Sit here').first()).toHaveAttribute('aria-busy', 'true');
  await button(page, 'Sit here').last().click();
  release();
  await expect(page.getByLabel('Your name')).toBeHidden();
  await expectOnly(page, asked, ['join']);
});

test('a switch that could not be saved goes back', async ({ visit, server }) => {
  const page = await visit((await waitingRoom(server)).hostLink);
  await intercept(page, '**/requests', (route) => route.abort());
  await unfold(page, 'Table settings');
  await page.getByLabel('Allow hints').click();
  await expect(page.getByRole('alert')).toContainText('does not answer');
  await button(page, 'OK').click();
  await expect(page.getByLabel('Allow hints')).not.toBeChecked();
});

test('a slow first request leaves no dead button and no blank page', async ({ visit, server }) => {
  const page = await visit('', { name: 'Þóra' });
  await holdBack(page, '**/api/tables');
  await playTogether(page, 'Online');
  await button(page, 'Make a table').click();
  await expect(button(page, 'Make a table')).toHaveAttribute('aria-busy', 'true');
  await expect(page.getByRole('dialog').getByText(OVERDUE)).toBeVisible();

  await holdBack(page, '**/room');
  await page.goto(`${server.url}#/review/${(await waitingRoom(server)).id}/1`);
  await expect(page.getByRole('heading', { name: 'One moment…' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Home' })).toBeVisible();
  await expect(page.getByText(OVERDUE)).toBeHidden();
});
