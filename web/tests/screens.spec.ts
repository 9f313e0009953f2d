// Visits every screen and phase in both themes and at every size. With SCREENSHOTS set to a folder,
// it also saves a picture of each.
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, caption, fromMenu, playable, playHand, playTogether, unfold } from './support/play';
import { sampleRecord } from './support/server';

const TAP = { speed: 'tap' };

test('the first screen, options and rules', async ({ visit }) => {
  const page = await visit('');
  await inspect(page, 'home');
  await button(page, 'Options').first().click();
  await unfold(page, 'House rules');
  await expect(page.getByLabel('Points to win')).toBeVisible();
  await inspect(page, 'options');
  await page.keyboard.press('Escape');
  await button(page, 'Play together').first().click();
  await inspect(page, 'together');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await inspect(page, 'settings');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Rules' }).first().click();
  await expect(page.getByRole('heading', { name: 'Drawing' })).toBeVisible();
  await inspect(page, 'rules');
});

test('a hand of Alkort', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'), TAP);
  await expect(page.getByText('Who deals?')).toBeVisible();
  await expect(caption(page)).toContainText('Yours is the best');
  await inspect(page, 'showing', { table: true });
  await button(page, 'Continue').click();
  await playable(page).first().waitFor();
  await inspect(page, 'lead', { table: true });
  await page.locator('[data-card="2C"]').click();
  await expect(caption(page)).toContainText('the trick.');
  await inspect(page, 'trick', { table: true });
  await button(page, 'Ranking').click();
  await inspect(page, 'ladder');
  await page.keyboard.press('Escape');
  await button(page, 'Last trick').click();
  await inspect(page, 'last-trick');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await inspect(page, 'menu');
  await button(page, 'Rules').click();
  await inspect(page, 'table-rules');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Move to another device');
  await inspect(page, 'personal-link');
});

test('taking the stock, and a stroka', async ({ visit, server }) => {
  const stock = await server.practice(sampleRecord('alkort-traditional-exchange'), 'S', {
    hand: 1,
    moves: 0,
  });
  const page = await visit(stock, TAP, { hasTouch: true });
  await playable(page)
    .first()
    .tap({ position: { x: 12, y: 30 } });
  await inspect(page, 'stock', { table: true });
  await page.locator('[data-move^="keep"]').tap();
  await expect(page.getByText('You take the stock')).toBeVisible();
  await inspect(page, 'exchange', { table: true });

  const run = await visit(
    await server.practice(sampleRecord('alkort-two-run-of-9'), 'N', { hand: 1, moves: 16 }),
    { autoLastCard: false },
  );
  await playable(run).waitFor();
  await inspect(run, 'two-players', { table: true });
  await playHand(run);
  await expect(run.getByRole('heading', { name: 'Stroka!' })).toBeVisible();
  await inspect(run, 'stroka');
});

test('the Pope, his tribute and the end of a match', async ({ visit, server }) => {
  const page = await visit(
    await server.practice(sampleRecord('treikort-new-pope'), 'N', { hand: 3, moves: 24 }),
  );
  await playHand(page);
  await expect(page.getByRole('heading', { name: /Pope!/ })).toBeVisible();
  await inspect(page, 'pope');

  const record = sampleRecord('treikort-awaiting-tribute');
  const pope = await visit(await server.practice(record, 'N'), TAP);
  await button(pope, 'No tribute').waitFor();
  await inspect(pope, 'tribute', { table: true });
  await pope.locator('[data-move^="take"]').first().click();
  await expect(caption(pope)).toContainText('hands you');
  await inspect(pope, 'tribute-paid', { table: true });
  await button(pope, 'Continue').click();
  await expect(playable(pope)).toHaveCount(10);
  await inspect(pope, 'give-back', { table: true });

  const last = await visit(
    await server.practice(sampleRecord('alkort-match-2'), 'N', { hand: 3, moves: 40 }),
  );
  await playHand(last);
  await inspect(last, 'hand-end');
  await button(last, 'Result').click();
  await button(last, 'Rematch').waitFor();
  await inspect(last, 'match-end');
  await last.getByRole('link', { name: 'Home' }).click();
  await last.getByRole('link', { name: 'Progress' }).click();
  await expect(last.getByRole('heading', { name: 'Practice' })).toBeVisible();
  await inspect(last, 'home-matches');
});

test('the waiting room, chat and watching', async ({ visit, server }) => {
  await server.kill();
  await server.start(['--public-url', server.url]);
  const host = await visit('', { name: 'Þóra' });
  await playTogether(host, 'Online');
  await inspect(host, 'friends');
  await button(host, 'Make a table').click();
  const guest = await visit(await host.getByLabel('Link to this table').inputValue(), { name: 'Дмитрий' });
  await button(guest, 'Sit here').first().waitFor();
  await inspect(guest, 'join');
  await button(guest, 'Sit here').last().click();
  await expect(host.getByText('Дмитрий')).toBeVisible();
  await inspect(host, 'waiting-room');
  await button(host, 'Start with bots in the free seats').click();
  await button(guest, 'Chat').click();
  await guest.getByRole('textbox').fill('Gangi þér vel!');
  await guest.keyboard.press('Enter');
  await inspect(guest, 'chat');

  const watcher = await visit(host.url());
  await button(watcher, 'Watching').waitFor();
  await inspect(watcher, 'watching', { table: true });
  await fromMenu(host, 'Players');
  await inspect(host, 'players');
  await inspect(await visit('#/t/missing'), 'no-table');
});
