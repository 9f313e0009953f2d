// How fast the device's engine is in Chromium. docs/developing/performance.md has the command.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUILT, WEIGHTS } from '../tests/support/engine';
import { test } from '../tests/support/fixtures';
import { button, playMatch } from '../tests/support/play';
import { BINARY } from '../tests/support/server';
import { slowDown } from './slow';

const GAMES = {
  alkort: 'NESW',
  'alkort-traditional': 'NESW',
  'alkort-two': 'NS',
  treikort: 'NES',
  'treikort-traditional': 'NES',
};
const ROUNDS = Number(process.env['ROUNDS'] ?? 4);

const percentile = (values: number[], share: number) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
const ms = (value: number) => `${value.toFixed(0)} ms`;

/** Chromium cannot slow a worker, so the engine that the worker runs is loaded into the page itself. */
async function loadEngine(page: Page) {
  await page.route('**/*', (route) => {
    const name = route.request().url().split('/').at(-1);
    if (!name) return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({ path: join(name.endsWith('.bin') ? WEIGHTS : BUILT, name) });
  });
  await page.goto('http://alkort.test/');
  await page.evaluate(`(async () => {
    const glue = await import('/engine.js');
    await glue.default({ module_or_path: '/engine_bg.wasm' });
    window.engine = new glue.Engine();
    for (const name of ['alkort', 'alkort-traditional', 'alkort-two', 'treikort']) {
      engine.loadNetwork(name, new Uint8Array(await (await fetch(name + '.bin')).arrayBuffer()));
    }
  })()`);
}

/** Plays a hand with `expert` in every seat, and times each move and South's review. */
const playHand = (page: Page, game: string, seed: number) =>
  page.evaluate(
    ({ game, seats, seed }) => {
      const key = new Uint8Array(32).fill(seed);
      const call = (name: string, args: object) => {
        const json = window['engine'].call(JSON.stringify({ [name]: args }), 0, key, 0n, { report() {} });
        const { Ok: answer, Err: refusal } = JSON.parse(json);
        if (refusal) throw new Error(refusal.message);
        return answer[name];
      };
      const timed = (name: string, args: object) => {
        const start = performance.now();
        return { answer: call(name, args), ms: performance.now() - start };
      };
      const [id, token] = ['table', 'owner'];
      const apply = ({ entry }: { entry: object }) => call('apply', { id, log: [entry], tokens: [] });
      const occupants = Object.fromEntries(
        [...seats].map((seat) => [seat, seat === 'S' ? 'human' : 'expert']),
      );
      call('loadTable', { id, log: [call('createTable', { game, name: '', seats: occupants }).entry] });
      const moveMs: number[] = [];
      for (;;) {
        const { version, scene } = call('snapshot', { id, token });
        if (scene.hand_number > 1) break;
        if (scene.turn !== 'S') {
          const move = timed('decideForBot', { id });
          moveMs.push(move.ms);
          apply(move.answer);
          continue;
        }
        const hint = timed('hint', { id, token });
        moveMs.push(hint.ms);
        apply(call('decide', { id, token, request: { type: 'move', version, move: hint.answer.move } }));
      }
      const record: string = call('record', { id });
      return { record, moveMs, reviewMs: timed('review', { hand: { record, hand: 1 }, seat: 'S' }).ms };
    },
    { game, seats: GAMES[game], seed },
  );

/** One hand is reviewed on one core, as in the page. Starting the program adds a few milliseconds. */
function nativeReviewMs(record: string) {
  const file = test.info().outputPath('record.toml');
  writeFileSync(file, record);
  const start = performance.now();
  execFileSync(BINARY, ['review', '--json', '--seat', 'S', '--hand', '1', file]);
  return performance.now() - start;
}

test('the engine beside the native binary', async ({ page }) => {
  await loadEngine(page);
  const ratios: number[] = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    let [here, native] = [0, 0];
    for (const game of Object.keys(GAMES)) {
      const { record, reviewMs } = await playHand(page, game, seed);
      here += reviewMs;
      native += nativeReviewMs(record);
    }
    ratios.push(here / native);
  }
  console.log('times native, a review of each game:', ratios.map((each) => each.toFixed(2)).join(' '));
});

test('expert and the review on a slowed processor', async ({ page }) => {
  await loadEngine(page);
  await slowDown(page);
  const [moves, reviews]: number[][] = [[], []];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    for (const game of Object.keys(GAMES)) {
      const { moveMs, reviewMs } = await playHand(page, game, seed);
      moves.push(...moveMs);
      reviews.push(reviewMs);
    }
  }
  console.log(
    `${moves.length} moves: median ${ms(percentile(moves, 0.5))}, p99 ${ms(percentile(moves, 0.99))}`,
  );
  console.log(
    `${reviews.length} reviews: median ${ms(percentile(reviews, 0.5))}, most ${ms(percentile(reviews, 1))}`,
  );
});

test('the slowed page is no busier against expert than against a bot that does not search', async ({
  visit,
}) => {
  for (const level of ['regular', 'expert']) {
    const rules = {
      alkort: { game: 'alkort', rules: { target: 1 } },
      treikort: { game: 'treikort', rules: {} },
    };
    const page = await visit('', { level, rules });
    await slowDown(page);
    await page.evaluate(`window.tasks = [];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: 'longtask' })`);
    await button(page, 'Play Alkort').click();
    await playMatch(page);
    const tasks: number[] = await page.evaluate('tasks');
    console.log(
      `${level}: ${tasks.length} tasks over 50 ms in a hand, the longest ${ms(Math.max(0, ...tasks))}`,
    );
  }
});
