// A seeded monkey with double taps, held keys and a bad network. Nothing may happen that it did not aim at.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { doubleTap, lookUp, PHONE } from './support/hurry';
import { intercept, loseAnswer } from './support/network';
import { button, playable } from './support/play';
import { sampleRecord } from './support/server';

test.use({ failingRequests: true });

const SEED = Number(process.env['MONKEY_SEED'] ?? 1);

/** What a gesture began on, and the changes that were first asked for during it. */
interface Gesture {
  aim?: { label: string; move: string | null; seat: string | null };
  changes: { action: string; move?: string; seat?: string }[];
}
declare const gestures: Gesture[];

function randomFrom(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
type Random = ReturnType<typeof randomFrom>;

/** Runs in the page before the client does, and notes each gesture's aim and its requests in their true order. */
function witness() {
  Object.assign(window, { gestures: [{ changes: [] }] });
  const noteAim = (event: Event) => {
    const isLetter = event instanceof KeyboardEvent && event.key !== 'Enter';
    const control = isLetter ? null : (event.target as Element).closest('button');
    gestures[gestures.length - 1].aim ??= {
      label: control?.textContent?.trim() ?? '',
      move: control?.dataset['card'] ?? control?.dataset['move'] ?? null,
      seat: control?.closest('[role="group"]')?.getAttribute('aria-label')?.[0] ?? null,
    };
  };
  addEventListener('pointerdown', noteAim, true);
  addEventListener('keydown', noteAim, true);

  const send = window.fetch;
  // A request may be sent again if it had no answer, and at any time if it names the version that it is for.
  const repeatable = new Set<string>();
  window.fetch = async (request, options) => {
    if (!(request instanceof Request) || request.method === 'GET') return send(request, options);
    const { changes } = gestures[gestures.length - 1];
    const body = await request.clone().text();
    const asked = JSON.parse(body || '{}');
    const action = request.method === 'DELETE' ? 'delete' : (asked.type ?? request.url.split('/').at(-1));
    const change = { ...asked, action };
    if (!repeatable.delete(action + body)) changes.push(change);
    if ('version' in change) repeatable.add(action + body);
    const response = await send(request, options).catch(() => Response.error());
    if (!response.ok) repeatable.add(action + body);
    return response;
  };
}

function wasAimedAt({ aim, changes }: Gesture) {
  if (changes.length > 1) return false;
  return changes.every(({ action, move, seat }) => {
    if (action === 'move') return move === aim?.move;
    if (action === 'join' || action === 'change-seat') return aim?.label === 'Sit here' && seat === aim.seat;
    return (
      aim?.label ===
      { 'take-back': 'Take back', skip: 'Skip to the result', rematch: 'Rematch', rulebooks: 'Rules' }[action]
    );
  });
}

/** Delays every change, and loses one in four on its way there or back. */
async function spoilNetwork(page: Page, random: Random) {
  await intercept(page, '**/api/tables/**', async (route) => {
    if (route.request().method() === 'GET') return route.continue();
    const [delay, fate] = [random(400), random(12)];
    await new Promise((resume) => setTimeout(resume, delay));
    if (fate === 0) return route.abort();
    if (fate === 1) return route.fulfill({ status: 502 });
    if (fate > 2) return route.continue();
    return loseAnswer(route);
  });
}

/** The monkey never aims at a confirmation, so any that is pressed was pressed by accident. */
const TARGETS =
  /^(Take back|Skip to the result|Sit here|Menu|Delete the match|Leave the table|Cancel|OK|Next hand|Result)$/;

/** A point on one of the targets that nothing covers. */
async function choosePoint(page: Page, random: Random) {
  const targets = page.getByRole('button', { name: TARGETS }).or(playable(page));
  const points = await targets.evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const row = [0.25, 0.75].map((share) => ({ x: x + width * share, y: y + height / 2 }));
      return row.filter((point) => control.contains(document.elementFromPoint(point.x, point.y)));
    }),
  );
  return points[random(points.length)];
}

async function fidget(page: Page, random: Random) {
  const kind = random(10);
  const point = await choosePoint(page, random);
  if (kind === 0 || !point) return page.keyboard.type('ha ha ha ', { delay: 40 });
  if (kind > 3) return doubleTap(page, point, () => page.waitForTimeout(50 + random(400)));
  // Tab ends any typing, and the focus then goes to the target.
  await page.keyboard.press('Tab');
  await page.evaluate(({ x, y }) => {
    document.elementFromPoint(x, y)?.closest('button')?.focus();
    delete gestures[gestures.length - 1].aim;
  }, point);
  for (let repeat = 0; repeat < 8; repeat++) {
    await page.keyboard.down('Enter');
    await page.waitForTimeout(80);
  }
  await page.keyboard.up('Enter');
}

/** Lets the monkey loose on `link`, and gives the kinds of change that it brought about. */
async function letLoose(page: Page, link: string, count: number) {
  await page.addInitScript(witness);
  await page.goto(link);
  await page.reload();
  await button(page, /^(Menu|Sit here)$/)
    .first()
    .waitFor();
  await spoilNetwork(page, randomFrom(SEED + 1));
  const random = randomFrom(SEED);
  for (let made = 0; made < count; made++) {
    await lookUp(page);
    await page.evaluate(() => gestures.push({ changes: [] }));
    await fidget(page, random);
  }
  await lookUp(page);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  const seen = await page.evaluate(() => gestures);
  expect(seen.filter((gesture) => !wasAimedAt(gesture))).toEqual([]);
  return seen.flatMap(({ changes }) => changes.map(({ action }) => action));
}

test('a monkey at the table plays only the cards that it aims at', async ({ visit, server }) => {
  const page = await visit('', { autoLastCard: false }, PHONE);
  const link = await server.practice(sampleRecord('alkort-match-2'), 'N', { hand: 3, moves: 12 });
  expect(await letLoose(page, link, 28)).toContain('move');
});

test('a monkey in a waiting room takes only the seats that it aims at', async ({ visit, server }) => {
  const seats = { N: 'human', E: 'human', S: 'human', W: 'human' };
  const { id } = await server.api('POST', 'tables', { name: 'Þóra', game: 'alkort', seats });
  const page = await visit('', { name: 'Api' }, PHONE);
  expect(await letLoose(page, `${server.url}#/t/${id}`, 14)).toContain('join');
});
