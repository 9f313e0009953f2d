/** The backend that is this device: the engine in a worker, with its tables' logs in IndexedDB. */
import type { ArgsOf, ToStore } from '../../engine/types';
import { askToKeepStorage } from '../../store/database';
import { deviceTableId } from '../../store/ids';
import { OWNER } from '../../store/matches';
import type { Backend, Table } from '../host';
import { callEngine, callEngineApart, callExtras } from './engine';
import { HostedTable } from './hosted-table';

export const deviceBackend: Backend = {
  catalogue: () => callEngine('catalogue', {}),
  rulebook: (rules) => callEngine('rulebook', rules),
  trick: (trick) => callEngine('trick', trick),
  scorePad: (pad) => callExtras('scorePad', pad),
  async createTable(table) {
    return { id: await beginTable(await callEngine('createTable', table)), token: OWNER };
  },
  table,
  courses: () => callEngine('courses', {}),
  lesson: (id) => callEngine('lesson', { id }),
  answerLesson: (id, choice) => callEngine('answerLesson', { id, choice }),
  puzzles: (today) => callEngine('puzzles', { today }),
  playPuzzle: (id, moves) => callEngine('playPuzzle', { id, moves }),
  replay: ({ seat, ...hand }) => callEngine('replay', { hand, seat }),
  review: ({ seat, ...hand }, options) => callEngineApart('review', { hand, seat }, options),
};

/** Gives the table's id. Only a device can host one. */
export const createPassAndPlay = async (table: ArgsOf<'createPassAndPlay'>): Promise<string> =>
  beginTable(await callEngine('createPassAndPlay', table));

async function beginTable(first: ToStore): Promise<string> {
  const id = deviceTableId();
  askToKeepStorage();
  await HostedTable.of(id).begin(first);
  return id;
}

function table(id: string, asker: string | null): Table {
  const hosted = HostedTable.of(id);
  // A spectator has no seat, and nor has an empty token.
  const token = asker ?? '';
  const takeHelp = (version: number): Promise<unknown> => hosted.ask(token, { type: 'take-help', version });
  return {
    follow: (listener) => hosted.follow(token, listener),
    room: () => hosted.read('room', { token }),
    record: () => hosted.read('record', {}),
    openHand: (number) => hosted.read('openHand', { number }),
    async hint() {
      const hint = await hosted.read('hint', { token });
      await takeHelp(hint.version);
      return hint;
    },
    async judge(version, choice) {
      await takeHelp(version);
      return hosted.read('judge', { token, choice });
    },
    ask: (request) => hosted.ask(token, request),
    rematch: async () => beginTable(await hosted.read('rematch', { token })),
    delete: () => hosted.delete(),
  };
}
