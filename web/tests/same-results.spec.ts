// The device and the native binary must agree bit for bit, or friends could not compare their play.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { seededEngine } from './support/engine';
import { BINARY } from './support/server';

const SEED = 20;
const id = 'table';
const GAMES = [
  { game: 'alkort', seats: 'NESW', rule: 'target', length: 1 },
  { game: 'alkort-traditional', seats: 'NESW', rule: 'target', length: 2 },
  { game: 'alkort-two', seats: 'NS', rule: 'target', length: 2 },
  { game: 'treikort', seats: 'NES', rule: 'rounds', length: 2 },
  { game: 'treikort-traditional', seats: 'NES', rule: 'rounds', length: 2 },
];
/** Enough for a Pope's tribute. */
const MOST_HANDS = 4;

const alkort = (args: string[], input = '') => execFileSync(BINARY, args, { input, encoding: 'utf8' });
const handsOf = (record: string) =>
  record
    .split('[[hand]]')
    .slice(1)
    .map((hand) => hand.trim());

for (const { game, seats, rule, length } of GAMES) {
  test(`the engine deals, plays, hints and judges ${game} as the binary does`, async () => {
    const call = await seededEngine(SEED);
    const { entry } = call('createTable', {
      game,
      rules: { [rule]: length },
      name: '',
      seats: Object.fromEntries([...seats].map((seat) => [seat, seat === 'S' ? 'human' : 'expert'])),
    });
    call('loadTable', { id, log: [entry] });

    // South follows the hints, which are the moves of `expert`.
    const hints: string[] = [];
    const token = 'owner';
    const apply = (decided) => decided && call('apply', { id, log: [decided.entry], tokens: [] });
    for (;;) {
      while (apply(call('decideForBot', { id })));
      const { version, summary } = call('snapshot', { id, token });
      if (summary.outcome || summary.finished_hands >= MOST_HANDS) break;
      hints.push(call('hint', { id, token }).move);
      apply(call('decide', { id, token, request: { type: 'move', version, move: hints.at(-1) } }));
    }
    const record = call('record', { id });

    mkdirSync(test.info().outputDir, { recursive: true });
    const saved = test.info().outputPath('native.toml');
    const options = [
      '--rule',
      `${rule}=${length}`,
      '--bots',
      'expert',
      '--seed',
      String(SEED),
      '--save',
      saved,
    ];
    alkort(['play', game, ...options], `${hints.join('\n')}\nquit\n`);
    const hands = handsOf(record);
    expect(hands.length).toBeGreaterThan(0);
    expect(handsOf(readFileSync(saved, 'utf8')).slice(0, hands.length)).toEqual(hands);

    const bySouth = JSON.parse(alkort(['review', '--json', '--seat', 'S', saved])).decisions;
    expect(bySouth.filter(({ loss }) => loss > 0)).toEqual([]);

    // A record of one hand, in which North's play is judged.
    const firstHand = record.split('[[hand]]').slice(0, 2).join('[[hand]]');
    writeFileSync(saved, firstHand);
    const judged = JSON.parse(alkort(['review', '--json', '--seat', 'N', saved])).decisions;
    const { decisions } = call('review', { hand: { record: firstHand, hand: 1 }, seat: 'N' });
    expect(decisions.length).toBeGreaterThan(4);
    expect(judged).toMatchObject(decisions.map(({ best, loss, expected }) => ({ best, loss, expected })));
  });
}
