import { guestAt, playOn, tableFor } from './support/company';
import { inspect } from './support/inspect';
import { button, caption, ONE_HAND, open, playable, playMatch } from './support/play';
import { expect, readyOffline, test } from './support/site';
import { addFile, storedSample } from './support/stored';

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
  await expect(page.locator('a[href^="#/t/"]')).toContainText(/(Won 1–0|Lost 0–1) · Regular · .* \d\d:\d\d/);
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('It takes 20 finished hands of one game')).toContainText('You have 1.');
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
  const saved = () => page.evaluate((id) => JSON.parse(localStorage[`alkort.table.${id}`]), jon.id);
  await expect.poll(saved).toMatchObject({ firstHand: 1, judged: 2 });
  await open(page, '#/progress');
  await expect(page.getByText('It takes 20 finished hands of one game')).toContainText('You have 1.');
});

test('forty hands show a trend, the levels and the costliest habit', async ({ visit }) => {
  const page = await visit('');
  const [hand] = Object.values(SAMPLE.items).filter((item: object) => 'choices' in item) as object[];
  const lossAt = (index: number) => (index < 20 ? 0.9 : 0.2) + (index % 3) / 5;
  const hands = Array.from({ length: 40 }, (_, index) => [
    `hand/solo-${index}/0001`,
    { ...hand, updated: index, loss: lossAt(index), result: 2 + (index % 3) },
  ]);
  await addFile(
    page,
    JSON.stringify({ ...SAMPLE, items: { ...SAMPLE.items, ...Object.fromEntries(hands) } }),
  );
  await open(page, '#/progress');
  await expect(page.getByRole('heading', { name: 'You are improving' })).toBeVisible();
  await expect(page.getByRole('img', { name: /Up to hand 41: .* Beginner: .* Expert: / })).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText('41 times');
  await inspect(page, 'progress');
});

test('a mistake comes back, further apart each time, until it is learnt', async ({ visit }) => {
  const page = await visit('');
  await addFile(page, JSON.stringify(SAMPLE));
  let now = Date.now();
  async function answerAfter(days: number, card: string, verdict: string | RegExp) {
    await open(page, '#/');
    await page.clock.setFixedTime((now += days * 86_400_000));
    await open(page, '#/progress');
    await page.getByRole('link', { name: 'Practise my mistakes (1)' }).click();
    await page.locator(`[data-card="${card}"][aria-disabled="false"]`).click();
    await expect(caption(page)).toContainText(verdict);
    if (card === 'KD') await inspect(page, 'practise', { table: true });
    await button(page, 'Next').click();
    await expect(page.getByText('nothing to practise now')).toBeVisible();
  }
  await answerAfter(0, 'KD', /Expected tricks: [\d.]+ with/);
  await answerAfter(0.01, '8D', 'comes back later');
  await answerAfter(1, '8D', 'comes back later');
  await answerAfter(4, '8D', 'You have learnt this one');
  // The file's older copy does not undo that.
  await addFile(page, JSON.stringify(SAMPLE));
  await open(page, '#/practise');
  await expect(page.getByText('nothing to practise now')).toBeVisible();
  await expect(page.getByText('comes back on')).toBeHidden();
});
