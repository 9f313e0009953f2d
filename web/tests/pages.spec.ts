// Options, the rules, links, opened records and the list of puzzles.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { waitingRoom } from './support/hurry';
import { inspect } from './support/inspect';
import { button, unfold } from './support/play';
import { sampleRecord } from './support/server';
import { storedSample } from './support/stored';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const upload = (page: Page, buffer: Buffer) =>
  page.getByLabel('Or choose a file').setInputFiles({ name: 'a.toml', mimeType: 'text/plain', buffer });

test('options keep no part of a wrong number, and each rule set keeps its house rules', async ({ visit }) => {
  // As 0.1 stored them.
  const rules = {
    alkort: { game: 'alkort-two', rules: { target: 5 } },
    treikort: { game: 'treikort', rules: {} },
  };
  const page = await visit('', { rules });
  const target = page.getByLabel('Points to win');
  for (const wrong of ['150', '2.5', '0']) {
    await button(page, 'Options').first().click();
    await unfold(page, 'House rules');
    await expect(target).toHaveValue('5');
    await target.selectText();
    await target.pressSequentially(wrong);
    await expect(target).toHaveValue(wrong);
    await expect(target).toHaveAccessibleDescription('Choose a whole number from 1 to 100.');
    await button(page, 'Close').click();
  }
  await button(page, 'Options').first().click();
  await unfold(page, 'House rules');
  await radio(page, 'Standard').check();
  await expect(target).toHaveValue('3');
  await target.fill('7');
  await radio(page, 'For two').check();
  await expect(target).toHaveValue('5');
  await page.reload();
  await button(page, 'Options').first().click();
  await unfold(page, 'House rules');
  await radio(page, 'Standard').check();
  await expect(target).toHaveValue('7');
});

test('the rules page and its button follow the chosen house rules, and a table its own', async ({
  visit,
  server,
}) => {
  const page = await visit('#/rules/alkort', {
    rules: { alkort: { game: 'alkort-two', rules: {} }, treikort: { game: 'treikort', rules: {} } },
    houseRules: { alkort: { target: 7, ranking: 'two-high' } },
  });
  await expect(page.getByText('the first side to reach 7 wins')).toBeVisible();
  await expect(page.locator('.ladder .chip').first()).toHaveAccessibleName('2 of hearts');
  await button(page, 'Play Alkort').click();
  await button(page, 'Menu').click();
  await expect(page.getByText('The two of hearts is highest. First to 7 points.')).toBeVisible();

  const seats = { N: 'human', E: 'human', S: 'human', W: 'human' };
  const { id } = await server.api('POST', 'tables', {
    game: 'alkort',
    rules: { target: 2 },
    name: 'A',
    seats,
  });
  await page.goto(`${server.url}#/t/${id}`);
  await button(page, 'Rules').click();
  await expect(page.getByText('the first side to reach 2 wins')).toBeVisible();
});

test('every kind of link opens with the end of a sentence stuck to it', async ({ visit, server }) => {
  const { link: invitation, hostLink } = await waitingRoom(server);
  const shared = storedSample('link-0.1.txt').trim();
  const page = await visit('');
  for (const [path, ending, shown] of [
    [invitation, '.', page.getByText('Choose your seat')],
    [hostLink, ')', button(page, 'Start with bots in the free seats')],
    [shared, '%20', button(page, 'Step through')],
    ['#/rules/alkort-two', ').', page.getByRole('heading', { name: 'Alkort for two' })],
    ['#/puzzles/daily', '.%20', button(page, 'Skip')],
    ['#/learn/alkort/2', ')', page.getByText('Lesson 2 of 6')],
    ['', ').%20', button(page, 'Play Treikort')],
  ] as const) {
    await page.goto(server.url + path + ending);
    await expect(shown).toBeVisible();
  }
});

test('a record opens with its result, asks whose play, and leads through its hands', async ({ visit }) => {
  const page = await visit('#/import');
  const players = '[players]\nN = "regular bot"\nE = "regular bot"\nS = "Þóra"\nW = "regular bot"\n';
  await upload(page, Buffer.from(sampleRecord('alkort-match-2').replace('[[hand]]', `${players}[[hand]]`)));
  await expect(page.getByText(/ win the match$/)).toBeVisible();
  await expect(radio(page, 'Þóra')).toBeChecked();
  await inspect(page, 'record');

  await link(page, 'Review Þóra from the first hand').click();
  await expect(page.getByRole('dialog', { name: 'Þóra in hand 1' })).toBeVisible();
  await button(page, 'Step through').click();
  while (!(await button(page, 'Next hand').isVisible())) await page.keyboard.press('ArrowRight');
  await button(page, 'Next hand').click();
  await expect(page.getByRole('dialog', { name: 'Þóra in hand 2' })).toBeVisible();
  await button(page, 'Step through').click();
  await link(page, 'Back').click();
  await link(page, 'Review hand 3').click();
  await expect(page.getByRole('dialog', { name: 'Þóra in hand 3' })).toBeVisible();
});

test('a Windows-1252 record and a picture are refused, and the paste box is left alone', async ({
  visit,
}) => {
  const record = Buffer.from('game = "treikort"\n[players]\nN = "Þóra"', 'latin1');
  for (const file of [record, readFileSync(join(import.meta.dirname, '../public/icon-192.png'))]) {
    const page = await visit('#/import');
    await page.getByLabel('Link, message or record').fill('mine');
    await upload(page, file);
    await expect(page.getByRole('alert')).toHaveText('The file is not UTF-8 text: save it again as UTF-8.');
    await expect(page.getByLabel('Link, message or record')).toHaveValue('mine');
  }
});

test('a record that 0.1 saved with a garbled name still opens', async ({ visit }) => {
  const name = '\ufffd\ufffdra';
  const record = sampleRecord('alkort-match-2').replace('[[hand]]', `[players]\nS = "${name}"\n[[hand]]`);
  const page = await visit('#/import');
  await upload(page, Buffer.from(record));
  await expect(radio(page, name)).toBeVisible();
});

test('any puzzle can be chosen, and an unsolved one skipped', async ({ visit, server }) => {
  const { puzzles } = await server.api('GET', 'puzzles');
  const [first] = puzzles;
  const grade = puzzles.filter(
    ({ game, difficulty }) => game === first.game && difficulty === first.difficulty,
  );
  const page = await visit('#/puzzles');
  await page.locator('summary').first().click();
  await inspect(page, 'puzzle-grade');
  await link(page, 'Puzzle 2').click();
  await expect(page).toHaveURL(new RegExp(`${grade[1].id}$`));
  await button(page, 'Skip').click();
  await expect(page).toHaveURL(new RegExp(`${grade[2].id}$`));
});
