// "Play with real cards": getting ready, the crib, a disputed trick and the score pad.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, open, playTogether } from './support/play';
import { addFile, exported, storeAsBefore, storedSample } from './support/stored';

const GAMES = ['alkort', 'alkort-traditional', 'alkort-two', 'treikort', 'treikort-traditional'];

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const status = (page: Page) => page.locator('main .panel').getByRole('status');
const line = (page: Page, label: string) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: label, exact: true }) });
const cells = (page: Page, label: string) => line(page, label).getByRole('cell');

/** Answers in the dialog if one is open. */
async function answer(page: Page, question: string | RegExp, choice: string) {
  const group = page.locator('fieldset').filter({ hasText: question }).last();
  await group.getByRole('button', { name: choice, exact: true }).click();
}

async function beginPad(page: Page, names: string[], pope?: string) {
  await link(page, 'New score pad').click();
  for (const [index, name] of names.entries()) {
    await page.getByRole('textbox', { name: `Player ${index + 1}` }).fill(name);
  }
  if (pope)
    await page
      .getByRole('group', { name: /still Pope/ })
      .getByRole('radio', { name: pope })
      .check();
  await button(page, 'Start').click();
}

const storeSamplePads = (page: Page) => storeAsBefore(page, JSON.parse(storedSample('pad-1.json')));

test.describe(() => {
  test.use({ failingRequests: true });

  test('a whole match of Treikort is scored, with a change of Pope', async ({ visit }) => {
    const page = await visit('');
    await playTogether(page, 'With real cards');
    await page.getByLabel('Rule set').selectOption('treikort');
    await button(page, 'House rules').click();
    await page.getByLabel('Rounds of three hands').fill('2');
    await button(page, 'Close').click();
    await beginPad(page, ['Þóra', 'Jón', 'Sigga']);
    const enter = async (hand: number, first: number, second: number) => {
      await expect(status(page)).toContainText(`Hand ${hand}`);
      await answer(page, 'did Þóra', String(first));
      await answer(page, 'did Jón', String(second));
    };

    await expect(status(page)).toContainText('Þóra deals. Sigga leads.');
    await enter(1, 5, 6);
    await expect(page.getByRole('alert')).toHaveText('Hand 1: That makes 11 tricks, but a hand has only 9.');
    await answer(page, 'did Jón', '3');
    await expect(status(page)).toContainText('Jón deals. Þóra leads.');
    await enter(2, 4, 3);
    await expect(line(page, 'Þóra')).toContainText('9/13');
    await enter(3, 4, 2);
    await expect(status(page)).toContainText('Þóra is Pope, and may take tribute');
    await enter(4, 1, 4);
    await expect(status(page)).toContainText('Þóra is Pope, with no tribute in this hand.');
    await page.reload();
    await inspect(page, 'pad-treikort');
    await enter(5, 0, 5);
    await enter(6, 0, 4);
    await answer(page, 'Who reached thirteen tricks first?', 'Sigga');

    await expect(status(page)).toContainText('A new Pope must have the tribute, so there is one more round.');
    for (const hand of [7, 8, 9]) await enter(hand, 2, 2);

    await expect(status(page)).toContainText('Sigga wins the match');
    await expect(cells(page, 'Correct hand 3')).toHaveText(['4 (Pope)', '2', '3']);
    await expect(cells(page, 'Correct hand 6')).toHaveText(['0', '4', '5 (Pope)']);
    await expect(cells(page, 'Total')).toHaveText(['20', '27', '34']);
    await expect(cells(page, 'Titles')).toHaveText(['1', '0', '2']);
  });
});

test('a pad begins with last night’s Pope, who has his tribute and no title yet', async ({ visit }) => {
  const page = await visit('');
  await playTogether(page, 'With real cards');
  await page.getByLabel('Rule set').selectOption('treikort');
  await beginPad(page, ['Þóra', 'Jón', 'Sigga'], 'Jón');
  await expect(page.getByText('The match begins with a Pope.')).toBeVisible();
  await expect(status(page)).toContainText('Jón is Pope, and may take tribute');
  await answer(page, 'did Þóra', '3');
  await answer(page, 'did Jón', '3');
  await expect(cells(page, 'Titles')).toHaveText(['0', '0', '0']);
});

test('a match of traditional Alkort is scored, with a stroka and a correction, and shared', async ({
  visit,
}) => {
  const page = await visit('#/cards', { realCardsGame: 'alkort-traditional' });
  await beginPad(page, ['Þóra', '<b>Jón</b>', 'Sigga', '']);
  const [we, they] = ['Þóra and Sigga', '<b>Jón</b> and Player 4'];
  const enter = async (winners: string, run: string) => {
    await answer(page, 'Who won the hand?', winners);
    await answer(page, 'the first five', run);
  };

  for (const [index, [winners, run]] of [
    [we, 'No'],
    [they, 'Stroka 7'],
    [we, 'Múkur 5'],
    [they, 'No'],
    [they, 'No'],
  ].entries()) {
    await enter(winners, run);
    await expect(status(page)).toContainText(`Hand ${index + 2}`);
  }
  await expect(status(page)).toContainText('<b>Jón</b> deals. Sigga leads.');
  await expect(cells(page, 'Total')).toHaveText(['6', '9']);

  await button(page, 'Correct hand 2').click();
  await enter(they, 'Stroka 9');
  await expect(status(page)).toContainText(`${they} win the match`);
  await expect(status(page)).toContainText('One later hand is kept, but does not count.');
  await button(page, 'Correct hand 2').click();
  await enter(they, 'Stroka 8');
  await expect(cells(page, 'Correct hand 2')).toHaveText(['–', '8 (Stroka)']);
  await expect(cells(page, 'Total')).toHaveText(['6', '10']);

  await button(page, 'Share').click();
  await expect(page.getByLabel('The pad as text')).toHaveValue(
    /\n3: 5 \(Múkur\) \| –\n.*\n.*\nTotal: 6 \| 10$/,
  );
  await inspect(page, 'pad-share');
  const downloading = page.waitForEvent('download');
  await link(page, 'Save the picture').click();
  expect(readFileSync(await (await downloading).path()).toString('latin1', 1, 4)).toBe('PNG');
});

test('an edit changes only what it names, and can be undone', async ({ visit }) => {
  const page = await visit('#/cards');
  await beginPad(page, ['Þóra', 'Jón', 'Sigga', 'Ari']);
  const [we, they] = ['Þóra and Sigga', 'Jón and Ari'];
  for (const [winners, loser] of [
    [we, 'Jón'],
    [they, 'Skip'],
    [we, 'They were level'],
  ]) {
    await answer(page, 'Who won the hand?', winners);
    await answer(page, 'Which loser', loser);
  }
  await button(page, 'Correct hand 1').click();
  await expect(page.getByText(`Written now: ${we}: 1, ${they}: –`)).toBeVisible();
  await answer(page, 'Who won the hand?', they);
  await expect(cells(page, 'Total')).toHaveText(['1', '2']);
  await expect(status(page)).toContainText('Hand 4');

  await button(page, 'Correct hand 2').click();
  await button(page, 'Remove this hand').click();
  await expect(cells(page, 'Total')).toHaveText(['1', '1']);
  await button(page, 'Undo').click();
  await expect(cells(page, 'Total')).toHaveText(['1', '2']);
  await button(page, 'Undo').click();
  await expect(cells(page, 'Total')).toHaveText(['2', '1']);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await button(tab, 'Correct hand 2').click();
  await button(page, 'Delete the pad').click();
  await button(page, 'Delete').click();
  await tab.waitForURL(/#\/cards$/);
  expect(JSON.parse(await exported(tab)).pads).toEqual({});
});

test('a new first figure waits for the second, and long names stay whole', async ({ visit }) => {
  const page = await visit(
    '#/cards',
    { realCardsGame: 'treikort' },
    { viewport: { width: 320, height: 568 } },
  );
  await beginPad(page, ['Aðalheiður Sigurbjörg', 'Hrafnhildur', 'Guðmundur Þorsteinsson']);
  await answer(page, 'did Aðalheiður', '5');
  await answer(page, 'did Hrafnhildur', '6');
  await page.getByText('That makes 11 tricks').waitFor();
  await answer(page, 'did Aðalheiður', '2');
  await answer(page, 'did Hrafnhildur', '4');
  await expect(cells(page, 'Total')).toHaveText(['2', '4', '3']);

  await button(page, 'Correct hand 1').click();
  await expect(page.getByRole('dialog').getByRole('button', { pressed: true })).toHaveText(['2', '4']);
  await inspect(page, 'pad-correction');
  await answer(page, 'did Aðalheiður', '1');
  await answer(page, 'did Hrafnhildur', '1');
  await expect(cells(page, 'Total')).toHaveText(['1', '1', '7']);

  await page.setViewportSize({ width: 320, height: 568 });
  const brokenWords = await page.locator('main').evaluate((main) => {
    const [texts, broken] = [document.createTreeWalker(main, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
      for (const word of texts.currentNode.textContent.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word[0]);
      }
    }
    return broken;
  });
  expect(brokenWords).toEqual([]);
  await inspect(page, 'pad-long-names');
  await button(page, 'Share').click();
  await inspect(page, 'pad-long-names-picture');
});

test('stored pads open, ask only for what is missing, and move to another device', async ({
  visit,
  server,
}) => {
  const page = await visit('');
  await storeSamplePads(page);
  await page.goto(`${server.url}#/cards/pad/porch`);
  await expect(status(page)).toContainText('Þóra deals. Jón leads. Jón is Pope, and may take tribute');
  await page.goto(`${server.url}#/cards/pad/cabin`);
  await expect(status(page)).toContainText('Ari wins the match');
  await page.goto(`${server.url}#/cards/pad/kitchen`);
  await expect(status(page)).toContainText('Þóra deals. Whoever shows the highest card leads.');
  await answer(page, 'Who won the hand?', 'Þóra and Sigga');
  await answer(page, 'Which loser took fewer tricks?', 'Ari');
  await expect(status(page)).toContainText('Ari deals.');

  await page.goto(`${server.url}#/backup`);
  const downloading = page.waitForEvent('download');
  await button(page, 'Save everything to a file').click();
  const other = await visit('#/backup');
  await other.locator('input[type=file]').setInputFiles(await (await downloading).path());
  await expect(other.getByText(/^Done/)).toBeVisible();
  await other.goto(`${server.url}#/cards`);
  await inspect(other, 'real-cards');
  await link(other, /Alkort · 3 hands/).click();
  await expect(cells(other, 'Total')).toHaveText(['2', '1']);
});

test('a trick is decided under the chosen house rules, and the screen is kept awake', async ({
  visit,
  server,
}) => {
  const rules = { game: 'alkort', rules: { ranking: 'two-high' } };
  const page = await visit('', { rules: { alkort: rules, treikort: { game: 'treikort', rules: {} } } });
  await page.evaluate(() => {
    const hold = (isHeld: boolean) => document.body.toggleAttribute('data-awake', isHeld);
    // As in Safari, a lock is granted only after a tap.
    let hasTapped = false;
    addEventListener('click', () => (hasTapped = true), true);
    const request = async () => (hasTapped ? hold(true) && { release: () => hold(false) } : Promise.reject());
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await page.goto(`${server.url}#/cards/trick/alkort`);
  for (const card of ['king of diamonds', 'ace of spades', '7 of clubs', 'ace of clubs']) {
    await button(page, card).click();
  }
  await expect(page.getByRole('log')).toContainText(
    'ace of spades wins. ace of spades and ace of clubs are equal, so the earlier wins.',
  );
  await inspect(page, 'trick');
  await button(page, 'Ranking').click();
  await expect(page.getByRole('dialog').getByRole('img').first()).toHaveAccessibleName('2 of hearts');

  await expect(page.locator('body')).toHaveAttribute('data-awake');
  await page.goto(`${server.url}#/cards/history`);
  await expect(link(page, 'Lesbók Morgunblaðsins')).toHaveAttribute(
    'href',
    'https://timarit.is/page/3315107',
  );
  await expect(page.locator('body')).not.toHaveAttribute('data-awake');
});

test('getting ready shows the cards to take out', async ({ visit }) => {
  const page = await visit('#/cards/ready/treikort');
  await expect(page.getByRole('heading', { name: 'Take out these 25 cards' })).toBeVisible();
  await expect(page.getByRole('img', { name: '2 of clubs, 2 of diamonds', exact: true })).toBeVisible();
  await expect(page.getByText('The player on the dealer’s right leads.')).toBeVisible();
  await inspect(page, 'ready');
});

for (const language of ['en', 'is']) {
  test(`every crib prints on one sheet of A4 and of Letter (${language})`, async ({ visit, server }) => {
    const page = await visit('', { language, theme: 'dark' });
    for (const game of GAMES) {
      await page.goto(`${server.url}#/cards/crib/${game}`);
      for (const form of [0, 1]) {
        await page.getByRole('radio').nth(form).check();
        for (const format of ['A4', 'Letter']) {
          const name = `crib-${game}-${language}-${form}-${format}.pdf`;
          const folder = process.env['SCREENSHOTS'];
          const pdf = await page.pdf({ format, path: folder && join(folder, name) });
          expect.soft(pdf.toString('latin1').match(/\/Type \/Page\b/g), name).toHaveLength(1);
        }
      }
    }
  });
}

test('the real-card screens keep to the width of a phone at a 32 px font', async ({ visit, server }) => {
  const page = await visit('', { language: 'is' });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await storeSamplePads(page);
  for (const path of ['', 'ready/treikort', 'crib/alkort', 'trick/alkort', 'new/alkort', 'pad/porch']) {
    await page.goto(`${server.url}#/cards/${path}`);
    await button(page, 'Röðin').waitFor();
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

test('a file brings a pad up to date, and keeps both forms of one that two devices changed', async ({
  visit,
}) => {
  const [phone, tablet] = [await visit('#/cards/new/treikort'), await visit('')];
  await button(phone, 'Start').click();
  await expect(status(phone)).toContainText('Hand 1');
  const address = new URL(phone.url()).hash;
  async function enter(page: Page, hand: number, tricks: number) {
    await open(page, address);
    await answer(page, 'did Player 1', String(tricks));
    await answer(page, 'did Player 2', '0');
    await expect(status(page)).toContainText(`Hand ${hand + 1}`);
  }
  async function firstPlayersTricks(page: Page) {
    const pads: { hands: { tricks: { N: number } }[] }[] = Object.values(
      JSON.parse(await exported(page)).pads,
    );
    return pads.map(({ hands }) => hands.map(({ tricks }) => tricks.N)).sort();
  }

  const blank = await exported(phone);
  await addFile(tablet, blank);
  await enter(phone, 1, 5);
  await addFile(tablet, await exported(phone));
  await addFile(tablet, blank);
  expect(await firstPlayersTricks(tablet)).toEqual([[5]]);

  await enter(phone, 2, 1);
  await enter(tablet, 2, 2);
  for (const [from, to] of [
    [phone, tablet],
    [tablet, phone],
    [phone, tablet],
  ]) {
    await addFile(to, await exported(from));
    expect(await firstPlayersTricks(to)).toEqual([
      [5, 1],
      [5, 2],
    ]);
  }
});
