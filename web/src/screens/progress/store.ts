/** Judged hands, and the mistakes to practise, as this device keeps them. */
import type { DrillState, Habit, HandOfRecord, KeptHand } from '../../engine/types';
import { rootOf } from '../../store/ids';
import { readItems, updateItem } from '../../store/items';
import { dayOf, today } from '../../ui/days';

/**
 * Where a hand is in its match. A hand's id adds its fingerprint, so that one which two copies of the match
 * share counts once, and one which they played differently counts twice. The ids of 0.2 have none.
 */
export const placeOf = (table: string, hand: number): string =>
  `${rootOf(table)}/${String(hand).padStart(4, '0')}`;

/** With their ids, oldest first. One of 0.2 is left out if it has been judged again. */
function countedAmong(hands: Map<string, KeptHand>): [string, KeptHand][] {
  const judgedAgain = new Set([...hands.keys()].map((id) => id.slice(0, id.lastIndexOf('/'))));
  return [...hands].filter(([id]) => !judgedAgain.has(id)).sort(([, one], [, other]) => one.at - other.at);
}

/** The other matches' hands that were played before this one ended. */
export async function handsBefore(table: string): Promise<KeptHand[]> {
  const counted = countedAmong(await readItems('hands'));
  const isOwn = ([id]: [string, KeptHand]): boolean => id.startsWith(`${rootOf(table)}/`);
  return counted.slice(0, counted.findLastIndex(isOwn) + 1).flatMap((each) => (isOwn(each) ? [] : each[1]));
}

export interface OpenDrill {
  /** The judged hand's. */
  id: string;
  hand: HandOfRecord;
  /** The move's place in the hand. */
  number: number;
  habit: Habit | null;
  streak: number;
  due: number;
}

/** Those that are not yet learnt, the longest due first. */
function drillsAmong(hands: Map<string, KeptHand>): OpenDrill[] {
  const drills = [...hands].flatMap(([id, { cards: hand, drills, judged }]) =>
    Object.entries(drills).flatMap(([place, { streak, due }]) => {
      const number = Number(place);
      const habit = judged.mistakes.find(({ move }) => move === number)?.habit ?? null;
      return hand && due !== null ? [{ id, hand, number, habit, streak, due }] : [];
    }),
  );
  return drills.sort((one, other) => one.due - other.due);
}

export const openDrills = async (): Promise<OpenDrill[]> => drillsAmong(await readItems('hands'));

export const storeDrill = ({ id, number }: OpenDrill, state: DrillState): Promise<unknown> =>
  updateItem('hands', id, (hand) => hand && { ...hand, drills: { ...hand.drills, [number]: state } });

/** After a right answer the wait is in days, and a position is due from that day's beginning. */
export const isDue = ({ streak, due }: OpenDrill): boolean =>
  streak ? dayOf(new Date(due)) <= today() : due <= Date.now();

export const dueDrills = async (): Promise<OpenDrill[]> => (await openDrills()).filter(isDue);

/** The hands that count, and how many positions are due. A long history is slow to read, so it is read once. */
export async function readProgress(): Promise<{ hands: KeptHand[]; due: number }> {
  const stored = await readItems('hands');
  return {
    hands: countedAmong(stored).map(([, hand]) => hand),
    due: drillsAmong(stored).filter(isDue).length,
  };
}
