import type { Replay, Room, Seat } from '../api/types';
import { backendOf, soloBackend } from '../backend';
import { People } from '../board/people';
import { tokenFor } from '../device/matches';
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
  back: string;
}

function recordAndRoom(id: string): Promise<[string, Room]> {
  const table = backendOf(id).table(id, tokenFor(id));
  return Promise.all([table.record(), table.room()]);
}

/** `source` is a table's id on the page `review`, and a packed record on the page `record`. */
export async function loadSubject(
  page: string,
  source: string,
  hand: number,
  asked?: string,
): Promise<Subject> {
  const [record, room] = page === 'record' ? [unpack(source), null] : await recordAndRoom(source);
  // Every game has a North.
  const seat = (asked ?? room?.you ?? 'N') as Seat;
  const replay = await soloBackend().replay({ record, hand, seat });
  const named = replay.setup.seats.map((each) => {
    const name = replay.players[each] ?? '';
    // The server writes a bot as "regular bot", which would not tell three of them apart.
    return { seat: each, name, kind: /^[a-z]+ bot$/.test(name) ? ('bot' as const) : ('human' as const) };
  });
  const seats = room?.seats.map(({ seat, kind, name }) => ({ seat, kind, name })) ?? named;
  const people = new People(replay.setup, room?.you ?? null, seats, seat);
  return {
    record,
    hand,
    seat,
    replay,
    people,
    path: `${page}/${source}`,
    back: room ? `#/t/${source}` : '#/',
  };
}
