// Importing a long history, and how quickly the pages then open. docs/developing/performance.md has the command.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { playedMatch } from '../tests/support/engine';
import { test } from '../tests/support/fixtures';
import { button, open } from '../tests/support/play';
import { slowDown } from './slow';

const DIFFERENT_MATCHES = 5;
const ROUNDS = 5;

/** Matches of Treikort with every hand judged, as this version exports them. */
async function writeHistory(count: number) {
  const samples = [];
  for (let seed = 1; seed <= DIFFERENT_MATCHES; seed++) {
    const { log, record, call } = await playedMatch(seed);
    const counted = call('room', { id: 'table', token: 'owner' }).counted_hands;
    const judge = ({ number }) =>
      call('judgeHand', { hand: { record, hand: number }, seat: 'N', helped: [], at: 0 });
    samples.push({
      log: call('packLogs', { log }).log,
      hands: counted.map((hand) => ({ ...hand, judged: judge(hand) })),
    });
  }
  const [logs, hands] = [{}, {}];
  for (let match = 0; match < count; match++) {
    const sample = samples[match % DIFFERENT_MATCHES];
    logs[`solo-${match}`] = sample.log;
    for (const { number, fingerprint, judged } of sample.hands) {
      hands[`solo-${match}/${String(number).padStart(4, '0')}/${fingerprint}`] = { ...judged, at: match };
    }
  }
  const empty = 'matches seats visits evenings pads deal_sets earlier_help lessons puzzles'.split(' ');
  const file = {
    kind: 'alkort-device',
    format: 2,
    logs,
    hands,
    ...Object.fromEntries(empty.map((kind) => [kind, {}])),
  };
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = test.info().outputPath('history.json');
  writeFileSync(path, JSON.stringify(file));
  console.log(
    `${count} matches, ${Object.keys(hands).length} hands, ${(statSync(path).size / 1e6).toFixed(0)} MB`,
  );
  return path;
}

/** Of all the browser's processes. */
async function processorSeconds(browser: Browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function importFile(page: Page, path: string) {
  await open(page, '#/backup');
  await page.locator('input[type="file"]').setInputFiles(path);
  await page.getByText(/^Done\./).waitFor({ timeout: 600_000 });
}

for (const count of [1_000, 10_000]) {
  test(`importing ${count} matches`, async ({ browser, visit }) => {
    const [path, page] = [await writeHistory(count), await visit('')];
    const [before, start] = [await processorSeconds(browser), performance.now()];
    await importFile(page, path);
    const seconds = (performance.now() - start) / 1000;
    console.log(
      `${((await processorSeconds(browser)) - before).toFixed(1)} s of processor time in ${seconds.toFixed(1)} s`,
    );
  });
}

test('the first screen and Progress, with a long history on a slowed processor', async ({ visit }) => {
  const page = await visit('');
  await importFile(page, await writeHistory(1_000));
  await slowDown(page);
  async function time(what: string, hash: string, isShown: () => Promise<void>) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await open(page, hash);
      const start = performance.now();
      await page.reload();
      await isShown();
      times.push(Math.round(performance.now() - start));
    }
    console.log(`${what}: ${times.join(', ')} ms`);
  }
  await time('the first screen', '#/', () => button(page, 'Play Alkort').waitFor());
  await time('Progress', '#/progress', () => page.getByRole('img', { name: /After hand/ }).waitFor());
});
