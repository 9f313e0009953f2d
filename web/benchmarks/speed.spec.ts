// How fast the device's engine is in Chromium. docs/app.md has the command and the figures.
import { execFileSync } from 'node:child_process';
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

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const percentile = (values: number[], share: number) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
const ms = (value: number) => `${value.toFixed(0)} ms`;

/** Chromium cannot slow a worker, so the engine that the worker runs is loaded into the page itself. */
async function loadEngine(page: Page, variant: string) {
  await page.route('**/*', (route) => {
    const name = route.request().url().split('/').at(-1);
    if (!name) return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({ path: join(name.endsWith('.bin') ? WEIGHTS : BUILT, name) });
  });
  await page.goto('http://alkort.test/');
  await page.evaluate(`(async () => {
    const glue = await import('/engine.js');
    await glue.default({ module_or_path: '/engine-${variant}.wasm' });
    window.engine = new glue.Engine();
    for (const name of ['alkort', 'alkort-traditional', 'alkort-two', 'treikort']) {
      engine.loadNetwork(name, new Uint8Array(await (await fetch(name + '.bin')).arrayBuffer()));
    }
  })()`);
}

/** Plays a hand with `expert` in every seat, and times South's choices, which a hint repeats natively. */
const playHand = (page: Page, game: string, seed: number, reviews: boolean) =>
  page.evaluate(
    ({ game, seats, seed, reviews }) => {
      const key = new Uint8Array(32).fill(seed);
      const call = (name: string, args: object) => {
        const json = window['engine'].call(
          name === 'review' ? 'coach' : 'table',
          JSON.stringify({ [name]: args }),
          0,
          key,
          0n,
          { report() {} },
        );
        return JSON.parse(json).answer;
      };
      const timed = (name: string, args: object) => {
        const start = performance.now();
        return { answer: call(name, args), ms: performance.now() - start };
      };
      const id = 'table';
      const occupants = Object.fromEntries(
        [...seats].map((seat) => [seat, seat === 'S' ? 'human' : 'expert']),
      );
      call('loadTable', { id, log: [call('createTable', { game, name: '', seats: occupants }).entry] });
      const [views, hintMs, botMs]: [string[], number[], number[]] = [[], [], []];
      for (;;) {
        const { version, view } = call('view', { id });
        if (view.past.length) break;
        if (view.turn !== 'S') {
          botMs.push(timed('moveBot', { id }).ms);
          continue;
        }
        const hint = timed('hint', { id });
        views.push(JSON.stringify(view));
        hintMs.push(hint.ms);
        call('ask', { id, request: { move: { version, choice: hint.answer.move } } });
      }
      const hand = { record: call('record', { id }), hand: 1 };
      return { views, hintMs, botMs, reviewMs: reviews ? timed('review', { hand, seat: 'S' }).ms : 0 };
    },
    { game, seats: GAMES[game], seed, reviews },
  );

/** Starting the program and reading its network is not part of a move, so one more move is timed alone. */
function nativeMs(views: string[]) {
  const time = (lines: string[]) => {
    const start = performance.now();
    execFileSync(BINARY, ['bot', 'expert', '--seed', '0'], { input: `${lines.join('\n')}\n` });
    return performance.now() - start;
  };
  return time([views[0], ...views]) - time([views[0]]);
}

for (const variant of ['simd', 'plain']) {
  test(`the ${variant} engine beside the native binary`, async ({ page }) => {
    await loadEngine(page, variant);
    const ratios: number[] = [];
    for (let seed = 1; seed <= ROUNDS; seed++) {
      let [here, native] = [0, 0];
      for (const game of Object.keys(GAMES)) {
        const { views, hintMs } = await playHand(page, game, seed, false);
        here += sum(hintMs);
        native += nativeMs(views);
      }
      ratios.push(here / native);
    }
    console.log(
      `${variant}: times native, a hand of each game:`,
      ratios.map((each) => each.toFixed(2)).join(' '),
    );
  });
}

test('expert and the review on a slowed processor', async ({ page }) => {
  await loadEngine(page, 'simd');
  await slowDown(page);
  const [moves, reviews]: number[][] = [[], []];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    for (const game of Object.keys(GAMES)) {
      const { hintMs, botMs, reviewMs } = await playHand(page, game, seed, true);
      moves.push(...hintMs, ...botMs);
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
