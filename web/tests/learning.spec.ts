import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, caption, cardsOf, fromMenu, log, playable, playHand } from './support/play';
import { sampleRecord } from './support/server';

const COURSES = {
  alkort: ['AC', '2H', '9D', '7D', '3C', 'KD'],
  treikort: ['AC', '2S', 'AH', '7D', '6D', '9D', 'take:N', '8C'],
  traditional: ['7S', '8S', '7C'],
};

const choose = (page: Page, move: string) =>
  page.locator(`[data-card="${move}"][aria-disabled="false"], [data-move="${move}"]`).click();

for (const [course, answers] of Object.entries(COURSES)) {
  test(`the ${course} lessons end in a game against beginners`, async ({ visit }) => {
    const page = await visit(`#/learn/${course}`);
    for (const [index, answer] of answers.entries()) {
      await expect(page.getByText(`Lesson ${index + 1} of ${answers.length}`)).toBeVisible();
      await choose(page, answer);
      if (index + 1 < answers.length) await button(page, 'Next lesson').click();
    }
    await button(page, course === 'treikort' ? 'Play a real game, as Pope' : 'Play a real game').click();
    if (course === 'treikort') await expect(page.getByRole('group', { name: 'You' })).toContainText('Pope');
    await fromMenu(page, 'Players');
    await expect(page.getByText('Bot · Beginner').first()).toBeVisible();
  });
}

test('a wrong card is explained, and progress is remembered', async ({ visit }) => {
  const page = await visit('');
  await page.getByRole('link', { name: 'Learn in 5 minutes' }).first().click();
  await playable(page).first().waitFor();
  await inspect(page, 'lesson', { table: true });
  await choose(page, '6H');
  await expect(log(page)).toContainText(
    'Raven takes the trick. king of hearts ranks above queen of hearts. Being a heart does not help.',
  );
  await inspect(page, 'lesson-wrong', { table: true });
  await button(page, 'Try again').click();
  await choose(page, 'AC');
  await button(page, 'Next lesson').waitFor();

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'done Suits mean nothing' })).toBeVisible();
  await inspect(page, 'lessons');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page.getByText('Lesson 2 of 6')).toBeVisible();
});

test('a hint raises a card and gives its reason', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-mid-trick'), 'W'));
  await button(page, 'Hint').click();
  await expect(log(page).locator('p').last()).toHaveText(/^Play \w+ of \w+\. \w.*\.$/);
  await expect(page.locator('.raised')).toHaveCount(1);
  await inspect(page, 'hint', { table: true });
  await page.locator('[data-move]').click();
  await expect(log(page)).toContainText('You play');
});

/** South spends K♦ on a led seven. */
const BLUNDER = `game = "treikort"
[players]
S = "<b>Þóra</b>"
[[hand]]
dealer = "E"
N = "QC 2S AC AD JC 7C 7D 6C 8C"
E = "2H 4C 8S AH JD JH 6H 8D 7H"
S = "KD 9H 9D AS JS 6S 6D 8H 7S"
moves = "QC 8D 8H, 7C 6H KD, 7D JD 6S"`;

test('an imported record is reviewed, stepped through and tried again', async ({ visit }) => {
  const page = await visit('#/import');
  // More than the body of a request for a new table may hold.
  const padded = `${BLUNDER}\n#${' -'.repeat(150_000)}`;
  await page.getByLabel('Link, message or record').fill(padded);
  await button(page, 'Open').click();
  await page.getByRole('radio', { name: 'North' }).check();
  await page.getByRole('link', { name: 'Review North from the first hand' }).click();
  await button(page, 'Share').click();
  await inspect(page, 'share');
  await page.getByRole('link', { name: '<b>Þóra</b>' }).click();

  const worst = page.getByRole('dialog').locator('.mistake').first();
  await expect(worst).toContainText(
    /Trick 2\.\s+Throwing a good card away\s+Neither takes this trick\. 6 is the lower, and keeps K for later\. Expected tricks: [\d.]+ with 6, [\d.]+ with K\./,
  );
  await expect(page.getByRole('img', { name: /^Expected tricks: / })).toBeVisible();
  await inspect(page, 'review-summary');
  await worst.getByRole('button', { name: 'Show me' }).click();
  const held = ['KD', '9H', '9D', 'AS', 'JS', '6D', '6S', '7S'];
  expect(await cardsOf(page)).toEqual(held);

  const north = page.getByRole('group', { name: 'North' });
  await expect(north.getByRole('img', { name: '2 of spades' })).toBeHidden();
  await button(page, 'All cards').click();
  await expect(north.getByRole('img', { name: '2 of spades' })).toBeVisible();
  await inspect(page, 'review', { table: true });
  await page.keyboard.press('ArrowRight');
  await expect(caption(page)).toContainText('A led seven cannot be beaten.');
  await button(page, 'Back').click();

  await button(page, 'Try again from here').click();
  await playable(page).first().waitFor();
  expect(await cardsOf(page)).toEqual(held);
});

test('a finished match is shared by a link that does not lead to its table', async ({ visit, server }) => {
  const page = await visit(
    await server.practice(sampleRecord('alkort-match-2'), 'N', { hand: 3, moves: 40 }),
  );
  await playHand(page);
  const table = page.url().split('/').at(-1) ?? '';
  await button(page, 'Result').click();
  await page.getByRole('link', { name: 'Review and share' }).click();
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to this match').inputValue();
  expect(link).not.toContain(table);

  const friend = await visit(link);
  await friend.getByRole('link', { name: /from the first hand$/ }).click();
  await expect(friend.getByRole('img', { name: /^Chance of winning the hand/ })).toBeVisible();
  await button(friend, 'Step through').click();
  await button(friend, 'All cards').click();
  for (let step = 0; step < 3; step++) await button(friend, 'Next').click();
  await inspect(friend, 'review-four', { table: true });
  await button(friend, 'Menu').click();
  const downloading = friend.waitForEvent('download');
  await friend.getByRole('link', { name: 'Download the record' }).click();
  const record = Buffer.concat(await (await (await downloading).createReadStream()).toArray()).toString();
  expect(record.match(/\[\[hand]]/g)).toHaveLength(3);
  expect(record).not.toContain(table);

  await friend.goto(link.replace(/(record\/.{40}).*/, '$1'));
  await expect(friend.getByRole('alert')).toHaveText('This link is not whole. Ask for it again.');
});

test.describe(() => {
  test.use({ failingRequests: true });

  test('an upload is read as it was saved, or says what is wrong', async ({ visit }) => {
    const page = await visit('#/import');
    const upload = (buffer: Buffer) =>
      page.getByLabel('Or choose a file').setInputFiles({ name: 'a.toml', mimeType: 'text/plain', buffer });
    await upload(Buffer.from(BLUNDER.replace('QC 8D 8H', '7C 8D 8H')));
    await expect(page.getByRole('alert')).toHaveText(
      'Hand 1, move 1: North cannot lead 7 before winning a trick.',
    );
    await inspect(page, 'import');
    await upload(Buffer.alloc(2 ** 20 + 1, '#'));
    await expect(page.getByRole('alert')).toHaveText('The file is larger than the limit of 1 MiB.');
    await upload(Buffer.from(`\ufeff${BLUNDER.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await expect(page.getByRole('radio', { name: '<b>Þóra</b>' })).toBeVisible();
  });
});

test('a puzzle refutes a wrong card and accepts a winning line', async ({ visit, server }) => {
  const { daily } = await server.api('GET', 'puzzles');
  const ask = (moves: string[]) => server.api('POST', `puzzles/${daily}`, { moves });
  const tryEach = async (moves: string[]) => {
    const { legal } = (await ask(moves)).steps.at(-1).scene;
    return Promise.all(legal.map(async (move: string) => ({ move, ...(await ask([...moves, move])) })));
  };
  const page = await visit('#/today', {}, { timezoneId: 'UTC' });
  await page.getByRole('link', { name: 'Puzzle of the day' }).click();
  await expect(caption(page)).toContainText(/ake \d of the last \d tricks/);
  await inspect(page, 'puzzle', { table: true });

  await choose(page, (await tryEach([])).find(({ status }) => status === 'failed').move);
  await expect(caption(page)).toContainText('Watch how the others answer');
  // Even with no pauses, each trick of the answer waits.
  while (!(await button(page, 'Try again').isVisible())) await button(page, 'Continue').click();
  await expect(caption(page)).toContainText('falls short');
  await expect(log(page)).toContainText('takes the trick');
  await button(page, 'Try again').click();

  for (let moves: string[] = [], status = 'playing'; status === 'playing';) {
    const good = (await tryEach(moves)).findLast((each) => each.status !== 'failed');
    await choose(page, good.move);
    [moves, status] = [[...moves, good.move], good.status];
  }
  await expect(caption(page)).toContainText('Solved!');
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: 'Puzzle of the day: solved' }).waitFor();
  await page.goto(page.url().replace(/#.*/, '#/puzzles'));
  await page.getByText('0 of 20 solved').first().waitFor();
  await inspect(page, 'puzzles');
});
