import type { Replay, Room, Seat } from '../../engine/types';
import { backendOf, soloBackend } from '../../hosts';
import { peopleOfHand } from '../../board/credit';
import { People } from '../../board/people';
import { tokenFor } from '../../store/matches';
import { t } from '../../ui/words';
import { go } from '../../ui/router.svelte';
import { unpack } from './packing';

/** One seat's part in one hand of a record. */
export interface Subject {
  record: string;
  /** Its place in the record, from 1. */
  hand: number;
  /** Its number in the match. They differ where the record holds only what this hand needs. */
  number: number;
  /** The rest of the record is no match that was ever played, and is not shown. */
  isAlone: boolean;
  /** The record is one table's round at a card evening, and so has no match to win. */
  isEveningRound: boolean;
  /** The move at which the review opens, if not at its summary. */
  openAt: number | null;
  /** The address of this hand's review. */
  pathTo(seat: Seat, move?: number): string;
  seat: Seat;
  replay: Replay;
  people: People;
  /** Where this record's hands are, less the hand and the seat. */
  path: string;
  /** The page of the match as a whole. */
  overview: string;
  back: string;
}

/** A table writes a bot as "regular bot", which would not tell three of them apart. Its hands may follow. */
const BOT_NAME = /^[a-z]+ bot( \([\d–]+\))?$/;

/** After the seat an address may have `only/NUMBER`, `at/MOVE` and, last, `then/` with the way back. */
function readExtras(extras: string[]): { only: number | null; at: number | null; then: string } {
  const [own = '', ...then] = `/${extras.join('/')}`.split('/then/');
  const numberAfter = (word: string): number | null => Number(own.match(`/${word}/(\\d+)`)?.[1]) || null;
  return { only: numberAfter('only'), at: numberAfter('at'), then: then.join('/then/') };
}

/** The seat to offer first: that of a named person, else of someone who is not a bot. */
function firstPerson({ setup, players }: Replay): Seat {
  const people = setup.seats.filter((seat) => !BOT_NAME.test(players[seat] ?? ''));
  return people.find((seat) => players[seat]) ?? people[0] ?? 'N';
}

function recordAndRoom(id: string): Promise<[string, Room]> {
  const table = backendOf(id).table(id, tokenFor(id));
  return Promise.all([table.record(), table.room()]);
}

/**
 * `source` is a table's id on the page `review`, and else a packed record. The page `round` says that it is of a
 * card evening, which a record itself does not. `chosenHand` is 0 for the match as a whole, which is credited to
 * those who finished it.
 */
export async function loadSubject(
  page: string,
  source: string,
  chosenHand: number,
  asked: string | undefined,
  extras: string[],
): Promise<Subject> {
  const { only, at, then } = readExtras(extras);
  const hand = chosenHand || 1;
  const [record, room] = page === 'review' ? await recordAndRoom(source) : [await unpack(source), null];
  const known = (asked || room?.you) as Seat | undefined;
  const seat = known ?? firstPerson(await soloBackend().replay({ record, hand }));
  const replay = await soloBackend().replay({ record, hand, seat });
  const named = replay.setup.seats.map((each) => {
    const name = replay.players[each] ?? '';
    return { seat: each, name, kind: BOT_NAME.test(name) ? ('bot' as const) : ('human' as const) };
  });
  const credited = chosenHand || replay.hands;
  const setup = page === 'round' ? { ...replay.setup, hands: replay.hands } : replay.setup;
  const people = room ? peopleOfHand(room, credited, seat) : new People(setup, null, named, seat);
  const overview = `#/${page}/${source}/start/${seat}`;
  return {
    record,
    hand,
    number: only ?? hand,
    isAlone: only !== null,
    isEveningRound: page === 'round' || Boolean(room?.evening),
    openAt: at,
    pathTo: (whose, move) =>
      [page, source, hand, whose, only && `only/${only}`, move && `at/${move}`, then && `then/${then}`]
        .filter(Boolean)
        .join('/'),
    seat,
    replay,
    people,
    path: `${page}/${source}`,
    overview,
    back: only ? `#/${then}` : room ? `#/t/${source}` : overview,
  };
}

/** Where the end of a hand leads: to the next, to the result, or back. */
export function onwardFrom(subject: Subject): { label: string; run(): void } {
  const { hand, seat, replay, path, overview, isAlone, back } = subject;
  if (isAlone) return { label: t('review.finish'), run: () => location.assign(back) };
  if (hand < replay.hands) return { label: t('next.hand'), run: () => go(`${path}/${hand + 1}/${seat}`) };
  return { label: t('next.result'), run: () => location.assign(overview) };
}
