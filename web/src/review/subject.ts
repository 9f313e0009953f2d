import type { Replay, Room, Seat } from '../api/types';
import { backendOf, soloBackend } from '../backend';
import { peopleOfHand } from '../board/credit';
import { People } from '../board/people';
import { tokenFor } from '../device/matches';
import { t } from '../i18n';
import { go } from '../router.svelte';
import { unpack } from './packing';

/** One seat's part in one hand of a record. */
export interface Subject {
  record: string;
  hand: number;
  seat: Seat;
  replay: Replay;
  people: People;
  /** Where this record's hands are, less the hand and the seat. */
  path: string;
  /** The page of the match as a whole. */
  overview: string;
  back: string;
}

/** A table writes a bot as "regular bot", which would not tell three of them apart. */
const BOT_NAME = /^[a-z]+ bot$/;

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
 * `source` is a table's id on the page `review`, and a packed record on the page `record`. `chosenHand` is 0
 * for the match as a whole, which is credited to those who finished it.
 */
export async function loadSubject(
  page: string,
  source: string,
  chosenHand: number,
  asked?: string,
): Promise<Subject> {
  const hand = chosenHand || 1;
  const [record, room] = page === 'record' ? [unpack(source), null] : await recordAndRoom(source);
  const known = (asked || room?.you) as Seat | undefined;
  const seat = known ?? firstPerson(await soloBackend().replay({ record, hand }));
  const replay = await soloBackend().replay({ record, hand, seat });
  const named = replay.setup.seats.map((each) => {
    const name = replay.players[each] ?? '';
    return { seat: each, name, kind: BOT_NAME.test(name) ? ('bot' as const) : ('human' as const) };
  });
  const credited = chosenHand || replay.hands;
  const people = room ? peopleOfHand(room, credited, seat) : new People(replay.setup, null, named, seat);
  const overview = `#/${page}/${source}/start/${seat}`;
  return {
    record,
    hand,
    seat,
    replay,
    people,
    path: `${page}/${source}`,
    overview,
    back: room ? `#/t/${source}` : overview,
  };
}

/** Where the end of a hand leads: to the next, or to the result. */
export function onwardFrom({ hand, seat, replay, path, overview }: Subject): { label: string; run(): void } {
  if (hand < replay.hands) return { label: t('next.hand'), run: () => go(`${path}/${hand + 1}/${seat}`) };
  return { label: t('next.result'), run: () => location.assign(overview) };
}
