/** Reviews the hands that count toward progress, one at a time and in a worker of its own. */
import type { KeptHand } from '../../engine/types';
import { backendOf } from '../../hosts';
import { callEngineApart } from '../../hosts/device/engine';
import { isEngineAtHand } from '../../hosts/device/files';
import { Queue } from '../../hosts/device/queue';
import { rootOf } from '../../store/ids';
import { item, items, readItems, setItem, updateItem } from '../../store/items';
import { listedMatches, summaryOf, tokenFor } from '../../store/matches';
import { placeOf } from './store';

const queue = new Queue();

const awaitsJudging = (id: string): boolean =>
  (summaryOf(id)?.finished_hands ?? 0) !== (item('judged', id) ?? 0);

async function judgeHands(id: string): Promise<KeptHand[]> {
  const { finished_hands = 0, at = Date.now() } = summaryOf(id) ?? {};
  const table = backendOf(id).table(id, tokenFor(id));
  const { you: seat, counted_hands } = await table.room();
  const stored = await readItems('hands', `${rootOf(id)}/`);
  const earlier = item('earlier_help', rootOf(id));
  // 0.2 did not note which copy of a match a judged hand came from.
  const isOnlyCopy = items('matches').every(([other]) => other === id || rootOf(other) !== rootOf(id));

  const hands: KeptHand[] = [];
  for (const { number, helped, fingerprint } of counted_hands) {
    if (!seat || number < (earlier?.known_from ?? 0)) continue;
    const place = placeOf(id, number);
    let hand = stored.get(`${place}/${fingerprint}`) ?? (isOnlyCopy ? stored.get(place) : undefined);
    if (!hand) {
      const helpedEarlier = (earlier?.tricks ?? []).filter((mark) => mark.startsWith(`${number}.`));
      const judged = await callEngineApart('judgeHand', {
        hand: { record: await table.record(), hand: number },
        seat,
        helped: [...helped, ...helpedEarlier.map((mark) => Number(mark.split('.')[1]) || 0)],
        at,
      });
      await updateItem('hands', `${place}/${fingerprint}`, (known) => known ?? judged);
      hand = judged;
    }
    hands.push(hand);
  }
  // Only now, so that a review that is cut short is done again.
  await setItem('judged', id, finished_hands);
  return hands;
}

/** Gives the match's hands that count, and judges those that have not been. */
export const judgeMatch = (id: string): Promise<KeptHand[]> => queue.add(() => judgeHands(id));

/** Has a match's finished hands judged, unless a guest would have to download the engine for it. */
export function judgeLater(id: string): void {
  isEngineAtHand()
    .then((isAtHand) => (isAtHand && awaitsJudging(id) ? judgeMatch(id) : undefined))
    // The next hand's end, or the Progress page, tries again.
    .catch(() => undefined);
}

/** False if none was waiting. A table that cannot be reached now holds up no other. */
export async function judgeEveryMatch(): Promise<boolean> {
  let hadWork = false;
  for (const { id, isMissing } of listedMatches()) {
    if (isMissing || !awaitsJudging(id)) continue;
    hadWork = true;
    await judgeMatch(id).catch(() => undefined);
  }
  return hadWork;
}
