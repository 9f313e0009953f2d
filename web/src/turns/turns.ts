/** Keeps this device's list of matches, and the app's badge, up to date with its tables on the server. */
import type { Summary } from '../api/types';
import { MOST_SUMMARIES, summaries } from '../backend/lists';
import { isDeviceTable } from '../device/logs';
import { mark, remember, type SavedMatch, savedMatch, savedMatches, tokenFor } from '../device/matches';
import { t } from '../i18n';
import { route } from '../router.svelte';
import { isNotifying, notifyOfTurn, tellTabsWhileInView, withdrawNotification } from './notifications';
import { poll } from './poll';

const POLL_MS = 20_000;
/** How long after a match a friend's rematch is looked for. */
const REMATCH_MS = 7 * 24 * 60 * 60 * 1000;
const LOST = ['unknown-table', 'bad-token'];

type Held = SavedMatch & { id: string };

/** Tables that this page has been told are gone. The next visit asks once more. */
const lost = new Set<string>();
let onChange: (() => void) | undefined;
let stopPolling: (() => void) | undefined;

export function showBadge(matches: SavedMatch[] = savedMatches()): void {
  if (!('setAppBadge' in navigator)) return;
  // It fails where the app is not installed.
  navigator.setAppBadge(matches.filter(({ yourTurn }) => yourTurn).length).catch(() => undefined);
}

/** Takes note of whether a table waits for this player at `version`. */
export function noteTurn(id: string, yourTurn: boolean, version: number): void {
  const known = savedMatch(id);
  const isNews = yourTurn ? !known.yourTurn || known.version !== version : known.yourTurn;
  if (!isNews || !known.token || known.practice) return;
  mark(id, { yourTurn, version });
  showBadge();
  (yourTurn ? notifyOfTurn(id) : withdrawNotification(id)).catch(() => undefined);
}

/** The table on the screen has its own live updates. */
const isOnScreen = (id: string): boolean => route.parts[0] === 't' && route.parts[1] === id;

function mayHaveNews({ id, practice, outcome, friends = [], rematch, updated }: Held): boolean {
  if (isDeviceTable(id) || practice || lost.has(id) || isOnScreen(id)) return false;
  return (
    !outcome || (outcome !== 'over' && friends.length > 0 && !rematch && Date.now() - updated < REMATCH_MS)
  );
}

function note(id: string, { game, hand, score, others, outcome, your_turn, version }: Summary): void {
  const friends = others.map(({ name, seat }) => name || t(`seat-${seat}`));
  mark(id, { game, hand, score, friends, outcome });
  noteTurn(id, your_turn, version);
}

/** A token holds the same seat in the rematch, so this device can list one that it has never opened. */
async function followRematch({ id, token }: Held, rematch: string): Promise<void> {
  const [answer] = tokenFor(rematch) ? [] : await summaries([{ id: rematch, token }]);
  if (answer?.summary) {
    remember(rematch, { token });
    note(rematch, answer.summary);
  }
  mark(id, { rematch });
}

async function refresh(): Promise<void> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  if (document.hidden && !isNotifying() && !isInstalled) return;
  const held = savedMatches().filter(mayHaveNews).slice(0, MOST_SUMMARIES);
  const answers = await summaries(held);
  try {
    for (const [index, match] of held.entries()) {
      const { summary, error } = answers[index] ?? {};
      const now = savedMatch(match.id);
      // A live table, here or in another tab, has said something newer meanwhile.
      if (now.version !== match.version || now.token !== match.token || isOnScreen(match.id)) continue;
      if (summary) note(match.id, summary);
      if (summary?.rematch) await followRematch(match, summary.rematch);
      if (error && LOST.includes(error.code)) {
        lost.add(match.id);
        noteTurn(match.id, false, 0);
      }
    }
  } finally {
    onChange?.();
  }
}

/** Asks the server now, and goes on asking for as long as the page is open. `listener` is told of answers. */
export function watchTurns(listener?: () => void): void {
  onChange = listener;
  if (!stopPolling) tellTabsWhileInView();
  stopPolling?.();
  stopPolling = poll(refresh, POLL_MS);
}
