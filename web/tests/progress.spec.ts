import { guestAt, playOn, tableFor } from './support/company';
import { inspect } from './support/inspect';
import { button, caption, ONE_HAND, open, playable, playMatch } from './support/play';
import { expect, readyOffline, test } from './support/site';
import { addFile, exported, storedItems, storedSample } from './support/stored';

/** One judged hand and one mistake to practise: East threw K♦ under the queen. */
const SAMPLE = JSON.parse(storedSample('progress-1.json'));

test('offline, a match ends with its accuracy and luck, and counts as progress', async ({ visit, site }) => {
  const page = await visit(site.url, ONE_HAND);
  await expect(readyOffline(page)).toBeVisible({ timeout: 60_000 });
  await page.context().setOffline(true);
  await button(page, 'Play Alkort').click();
  await playMatch(page);
  await expect(page.getByText(/^Accuracy \d+%: \d+ of \d+ choices were sound/)).toBeVisible();
  await expect(page.getByText(/^Luck: your cards had a \d+% chance, against the usual 50%/)).toBeVisible();
  await open(page, '#/');
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.locator('a[href^="#/t/"]')).toContainText(
    /(Won · Points 1–0|Lost · Points 0–1) · Regular · .* \d\d:\d\d/,
  );
  await expect(page.getByText('It takes two finished hands of one game')).toContainText('You have 1.');
  await expect(page.locator('dl')).toHaveText(/Against Regular\s*(1 won, 0 lost|0 won, 1 lost)/);
});

test('a hand at a server’s table is judged too, less what was hinted or taken back', async ({
  visit,
  server,
}) => {
  const seats = { N: 'human', S: 'regular' };
  const table = { game: 'alkort-two', rules: { target: 1 }, name: '', seats };
  const { id, token } = await server.api('POST', 'tables', table);
  const page = await visit(`#/t/${id}/seat/${token}`);
  const takeStock = page.locator('[data-move="pass"]');
  await playable(page).first().waitFor();
  if (await takeStock.isVisible()) await takeStock.click();
  await playable(page).first().click();
  await expect(page.locator('[data-card]')).toHaveCount(8);
  await playable(page).first().waitFor();
  await button(page, 'Take back').click();
  await expect(page.locator('[data-card]')).toHaveCount(9);
  await playMatch(page);

  const record = await (await fetch(`http://127.0.0.1:${server.port}/api/tables/${id}/record`)).text();
  const { steps } = await server.api('POST', 'replays', { record, hand: 1, seat: 'N' });
  const choices = steps.filter(({ scene }) => scene.phase.kind === 'play' && scene.legal.length > 1);
  // The first two tricks are out: he has seen how the first goes.
  const counted = choices.filter(({ scene }) => scene.hand.length <= 7).length;
  const others = steps.filter(({ scene }) => scene.phase.kind === 'stock' && scene.legal.length > 1).length;
  await button(page, 'Judge my play').click();
  await expect(page.getByText(/^Accuracy/)).toContainText(`of ${counted + others} choices`);
});

test('a hand in which a stand-in moved is not judged as the player’s', async ({ visit, server }) => {
  await server.kill();
  await server.start(['--test-away-ms', '300']);
  const thora = await tableFor(server, 'treikort', 2, { rules: { rounds: 1 } });
  const jon = await guestAt(server, thora, 'Jón');
  const [friend, before] = [await visit(thora.personal), await visit(jon.personal)];
  await before.locator('[data-card]').first().waitFor();
  const browser = before.context();
  await before.close();
  await button(friend, 'Let a bot play').click();
  await playOn(server, [thora], (view) => view.hand.length === 6);

  const page = await browser.newPage();
  await page.goto(server.url + jon.link);
  await expect(friend.getByText('bot stands in')).toBeHidden();
  await playOn(server, [thora, jon], (view) => view.past.length === 2);
  const stored = async (kind: string) => (await storedItems(page))[`${kind}/${jon.id}`];
  await expect.poll(() => stored('matches')).toMatchObject({ summary: { finished_hands: 2 } });
  await open(page, '#/progress');
  await expect.poll(() => stored('judged')).toBe(2);
  await expect(page.getByText('It takes two finished hands of one game')).toContainText('You have 1.');
});

test('forty hands show a rating, a trend and the costliest habit', async ({ visit }) => {
  const page = await visit('');
  const [hand] = Object.values(SAMPLE.items).filter((item: object) => 'choices' in item) as object[];
  const lossAt = (index: number) => (index < 10 ? 1.2 : 0.1) + (index % 3) / 5;
  const hands = Array.from({ length: 40 }, (_, index) => [
    `hand/solo-${index}/0001`,
    { ...hand, updated: index, loss: lossAt(index), result: 2 + (index % 3) },
  ]);
  await addFile(
    page,
    JSON.stringify({ ...SAMPLE, items: { ...SAMPLE.items, ...Object.fromEntries(hands) } }),
  );
  await open(page, '#/progress');
  await expect(page.getByText('You play about as well as Casual. You have improved')).toBeVisible();
  await expect(
    page.getByRole('img', { name: /After hand 41: .* Beginner: 600.* Expert: 1800/ }),
  ).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText('41 times');
  await page.getByText('How sure is this?').click();
  await expect(page.getByText(/very likely between \d+ and \d+/)).toBeVisible();
  await inspect(page, 'progress');
});

test('a mistake comes back, further apart each time, until it is learnt', async ({ visit }) => {
  const page = await visit('');
  await addFile(page, JSON.stringify(SAMPLE));
  let now = new Date('2031-01-01T15:00').getTime();
  async function answerAfter(days: number, card: string, verdict: string | RegExp, wait: string) {
    await open(page, '#/');
    await page.clock.setFixedTime((now += days * 86_400_000));
    await open(page, '#/progress');
    await page.getByRole('link', { name: 'Practise my mistakes (1)' }).click();
    await playable(page).first().waitFor();
    // The page's clock does not reach the engine's worker.
    for (const worker of page.workers()) await worker.evaluate((time) => void (Date.now = () => time), now);
    await page.locator(`[data-card="${card}"]`).click();
    await expect(caption(page)).toContainText(verdict);
    if (card === 'KD') await inspect(page, 'practise', { table: true });
    await button(page, 'Next').click();
    await expect(page.getByText('nothing to practise now')).toContainText(wait);
  }
  await answerAfter(0, 'KD', /That is a mistake\..*Expected tricks: [\d.]+ with/s, 'in 10 minutes');
  await answerAfter(0.01, '8D', 'comes back later', 'tomorrow');
  // Early the next morning, though a whole day has not passed.
  await answerAfter(0.6, '8D', 'comes back later', 'on Jan 6');
  await answerAfter(4, '8D', 'You have learnt this one', 'now.');
  // The file's older copy does not undo that.
  await addFile(page, JSON.stringify(SAMPLE));
  await open(page, '#/practise');
  await expect(page.getByText('nothing to practise now')).toBeVisible();
  await expect(page.getByText('comes back on')).toBeHidden();
});

/** An export with so many copies of the sample's judged hand. */
async function withHands(page, count: number, change: (index: number) => object) {
  await addFile(page, JSON.stringify(SAMPLE));
  const file = JSON.parse(await exported(page));
  const [hand] = Object.values(file.hands);
  for (let index = 0; index < count; index++)
    file.hands[`solo-${index}/0001/a`] = { ...hand, ...change(index) };
  await addFile(page, JSON.stringify(file));
}

test('one habit is practised in sittings of ten', async ({ visit }) => {
  const page = await visit('');
  const mistakes = (index: number) => [{ move: 2, habit: index < 14 ? 'overpaid' : 'hasty-seven', loss: 1 }];
  await withHands(page, 16, (index) => ({
    judged: { choices: 8, loss: 1, worth: 3, result: 3, mistakes: mistakes(index) },
  }));
  await open(page, '#/practise');
  await inspect(page, 'practise-habits');
  await page.getByRole('link', { name: 'Paying too much for a trick (14)' }).click();
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Position ${number} of 10`)).toBeVisible();
    await page.locator(`[data-card="${number === 1 ? 'KD' : '8D'}"][aria-disabled="false"]`).click();
    await button(page, 'Next').click();
  }
  await expect(page.getByText('You got 9 of 10 right.')).toBeVisible();
  await button(page, 'Go on (4 left)').click();
  await expect(page.getByText('Position 1 of 4')).toBeVisible();
});

test('a result shows how the rating moved, and offers the next level', async ({ visit }) => {
  const page = await visit('', { level: 'casual', ...ONE_HAND });
  const judged = { choices: 9, loss: 0, worth: 0.5, result: 1, mistakes: [] };
  await withHands(page, 60, () => ({ game: 'alkort', judged, drills: {}, cards: null, at: 1 }));
  await open(page, '#/');
  await button(page, 'Play Alkort').click();
  await playMatch(page);
  await expect(page.getByText(/^Your rating (is 1\d{3}, down \d+|stays at 1800)\./)).toBeVisible();
  await inspect(page, 'rating-moved');
  await button(page, 'You are ready for Regular: play now').click();
  await playable(page).first().waitFor();
  await open(page, '#/');
  await expect(page.getByRole('region', { name: 'Alkort' })).toContainText('against Regular');
});

test('a grade that is used up gets new puzzles', async ({ visit, server }) => {
  const page = await visit('');
  const file = JSON.parse(await exported(page));
  const { puzzles, daily } = await server.api('GET', 'puzzles');
  for (const { id, game, difficulty } of puzzles)
    if (game === 'alkort' && difficulty === 5 && id !== daily) file.puzzles[id] = true;
  await addFile(page, JSON.stringify(file));
  await open(page, '#/puzzles');
  await page.getByText('20 of 23 solved').click();
  await page.getByRole('link', { name: 'Puzzle 23' }).click();
  await expect(caption(page)).toContainText('of the last 6 tricks');
});
