/** Reviews the finished hands of this device's matches, one at a time and in a worker of its own. */
import { backendOf } from '../backend';
import { Engine } from '../backend/device/engine';
import { aidedTricks } from '../device/aided';
import { mark, savedMatch, savedMatches } from '../device/matches';
import { storeHand } from './store';

const reviewer = new Engine();
let lastWork: Promise<unknown> = Promise.resolve();

/** The number of the first hand that awaits its review, if one does. */
function nextHand(id: string): number | null {
  const { firstHand, judged = 0, finished = 0, stoodIn = [], practice } = savedMatch(id);
  if (practice || firstHand === undefined) return null;
  let hand = Math.max(firstHand, judged + 1);
  while (stoodIn.includes(hand)) hand++;
  return hand <= finished ? hand : null;
}

async function judgeHands(id: string): Promise<void> {
  for (let number = nextHand(id); number !== null; number = nextHand(id)) {
    const { game, seat, token = null, updated = 0 } = savedMatch(id);
    if (!game || !seat) return;
    const hand = { record: await backendOf(id).table(id, token).record(), hand: number };
    const [judged, record] = await reviewer.coach('judgeHand', {
      hand,
      seat,
      aided: aidedTricks(id, number),
    });
    if (judged) await storeHand(id, { record, hand: number }, { ...judged, game, updated });
    // Only now, so that a review that is cut short is done again.
    mark(id, { judged: number });
  }
}

export function judgeMatch(id: string): Promise<void> {
  const work = lastWork.then(() => judgeHands(id));
  lastWork = work.catch(() => undefined);
  return work;
}

/** A table that cannot be reached now, or no longer exists, holds up no other. */
export async function judgeEveryMatch(): Promise<void> {
  const waiting = savedMatches().filter(({ id }) => nextHand(id) !== null);
  await Promise.allSettled(waiting.map(({ id }) => judgeMatch(id)));
}
