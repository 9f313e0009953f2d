/** Keeps this device's list of matches, and the app's badge, up to date with its tables on the server. */
import type { Summary, TableSummary } from '../../engine/types';
import { MOST_SUMMARIES, summaries } from '../../hosts/server/lists';
import { isDeviceTable } from '../../store/ids';
import { isSame, item, items, setItem, updateItem } from '../../store/items';
import { listedMatches, summaryOf, takeSeat, tokenFor } from '../../store/matches';
import { route } from '../../ui/router.svelte';
import { isNotifying, notifyOfTurn, tellTabsWhileInView, withdrawNotification } from './notifications';
import { poll } from './poll';
import { server } from './server.svelte';

const POLL_MS = 20_000;
/** How long after a match a friend's rematch is looked for. */
const REMATCH_MS = 7 * 24 * 60 * 60 * 1000;
const LOST = ['unknown-table', 'bad-token'];

/** A visit asks once after so many finished matches, which may have been deleted or brought back. */
const FINISHED_CHECKED = 20;

/** Tables that this page has been told are gone. The next visit asks once more. */
const lost = new Set<string>();
let hasCheckedFinished = false;
let stopPolling: (() => void) | undefined;

export function showBadge(): void {
  const awaited = listedMatches().filter(({ isAwaited }) => isAwaited);
  // It fails where the app is not installed.
  navigator.setAppBadge?.(awaited.length).catch(() => undefined);
}

/** Another's card changes nothing that a list shows, and is not worth a write. */
const isNews = (known: Summary | null, heard: Summary): boolean =>
  !known || !isSame(heard.your_turn ? heard : { ...heard, version: known.version, at: known.at }, known);

export async function noteSummary(id: string, summary: Summary): Promise<void> {
  if (!tokenFor(id)) return;
  let isTurnNew = false;
  await updateItem('matches', id, (stored) => {
    const known = stored?.summary ?? null;
    isTurnNew = summary.your_turn
      ? !known?.your_turn || known.version !== summary.version
      : !!known?.your_turn;
    return isNews(known, summary) ? { summary, last_entry: null, damaged: false } : stored;
  });
  if (item('missing', id)) await setItem('missing', id, undefined);
  if (!summary.rematch && item('rematch_listed', id)) await setItem('rematch_listed', id, undefined);
  if (!isTurnNew || summary.practice) return;
  showBadge();
  (summary.your_turn ? notifyOfTurn(id) : withdrawNotification(id)).catch(() => undefined);
}

/** The table on the screen has its own live updates. */
const isOnScreen = (id: string): boolean => route.parts[0] === 't' && route.parts[1] === id;

function mayHaveNews(id: string): boolean {
  const { practice, outcome, others = [], at = 0 } = summaryOf(id) ?? {};
  if (isDeviceTable(id) || practice || lost.has(id) || isOnScreen(id)) return false;
  const mayGetRematch = outcome !== 'over' && others.length > 0 && !item('rematch_listed', id);
  return !outcome || (mayGetRematch && Date.now() - at < REMATCH_MS);
}

/** A token holds the same seat in the rematch, so this device can list one that it has never opened. */
async function listRematch(id: string, token: string, rematch: string): Promise<void> {
  const [answer] = tokenFor(rematch) ? [] : await summaries([{ id: rematch, token }]);
  if (answer?.summary) {
    await takeSeat(rematch, token);
    await noteSummary(rematch, answer.summary);
  }
  await setItem('rematch_listed', id, true);
}

async function noteAnswer(id: string, token: string, { summary, error }: TableSummary): Promise<void> {
  if (summary) await noteSummary(id, summary);
  if (summary?.rematch) await listRematch(id, token, summary.rematch);
  if (!error || !LOST.includes(error.code)) return;
  const spare = item('seats', id)?.[1];
  if (spare && error.code === 'bad-token')
    return void (await updateItem('seats', id, (held) => held?.filter((each) => each !== token)));
  await noteMissing(id);
}

/** The token is kept, since the server may only have been started on another database. */
export async function noteMissing(id: string): Promise<void> {
  lost.add(id);
  await setItem('missing', id, true);
  showBadge();
  await withdrawNotification(id);
}

async function refresh(): Promise<void> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  if (document.hidden && !isNotifying() && !isInstalled) return;
  const seats = items('seats')
    .flatMap(([id, [token]]) => (token ? [{ id, token, known: summaryOf(id) }] : []))
    .sort((one, other) => (other.known?.at ?? Infinity) - (one.known?.at ?? Infinity) || 0);
  const finished = hasCheckedFinished ? [] : seats.filter(({ id }) => !mayHaveNews(id) && !isOnScreen(id));
  const held = [...seats.filter(({ id }) => mayHaveNews(id)), ...finished.slice(0, FINISHED_CHECKED)].slice(
    0,
    MOST_SUMMARIES,
  );
  const answers = await summaries(held).catch((error: unknown) => {
    server.answers = false;
    throw error;
  });
  hasCheckedFinished = true;
  for (const [index, { id, token, known }] of held.entries()) {
    const answer = answers[index];
    // A live table, here or in another tab, has said something newer meanwhile.
    const isOvertaken = !isSame(summaryOf(id), known) || tokenFor(id) !== token || isOnScreen(id);
    if (answer && !isOvertaken) await noteAnswer(id, token, answer);
  }
  server.answers = true;
}

/** Asks the server now, and goes on asking for as long as the page is open. */
export function watchTurns(): void {
  if (!stopPolling) tellTabsWhileInView();
  stopPolling?.();
  stopPolling = poll(refresh, POLL_MS);
}
