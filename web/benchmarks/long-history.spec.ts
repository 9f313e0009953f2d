// How quickly the pages open on a device with 5,000 hands. docs/app.md has the command and the figures.
import { test } from '../tests/support/fixtures';
import { button, open } from '../tests/support/play';
import { addFile, storedSample } from '../tests/support/stored';
import { slowDown } from './slow';

const MATCHES = 1000;
const HANDS_A_MATCH = 5;
const ROUNDS = 5;

function longHistory() {
  const sample = JSON.parse(storedSample('progress-1.json'));
  const judgedHand = sample.items['hand/solo-sample/0001'];
  const [storage, items] = [{}, {}];
  for (let match = 0; match < MATCHES; match++) {
    const updated = judgedHand.updated + match;
    storage[`table.solo-${match}`] = {
      format: 1,
      token: 'device',
      game: 'treikort',
      level: 'regular',
      outcome: 'won',
      score: [1, 0, 0],
      firstHand: 1,
      finished: HANDS_A_MATCH,
      judged: HANDS_A_MATCH,
      updated,
    };
    for (let hand = 1; hand <= HANDS_A_MATCH; hand++) {
      items[`hand/solo-${match}/000${hand}`] = { ...judgedHand, updated };
    }
  }
  return { ...sample, storage, items };
}

test('the first screen and Progress, with a long history on a slowed processor', async ({ visit }) => {
  const page = await visit('');
  await slowDown(page);
  async function time(what: string, hash: string, isShown: () => Promise<void>) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await open(page, '#/backup');
      await button(page, 'Save everything to a file').waitFor();
      const start = performance.now();
      await open(page, hash);
      await isShown();
      times.push(Math.round(performance.now() - start));
    }
    console.log(`${what}: ${times.join(', ')} ms`);
  }

  await time('the first screen of a new device', '#/', () => button(page, 'Play Alkort').waitFor());
  await addFile(page, JSON.stringify(longHistory()));
  await time('the first screen with its list', '#/', () => page.locator('a[href^="#/t/"]').first().waitFor());
  await time('Progress', '#/progress', () => page.getByRole('img', { name: /Up to hand/ }).waitFor());
});
