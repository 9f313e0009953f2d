/** The backend that is this device: the engine in a worker, with its tables' logs in IndexedDB. */
import type { AskReview, Review } from '../../api/types';
import { askToKeepStorage, type Entry, newTableId } from '../../device/logs';
import type { Backend, ReviewOptions, Table } from '../backend';
import { Engine, engine } from './engine';
import { wholeEngine } from './files';
import { SoloTable } from './solo-table';

/** Nobody else can reach a table here, so its token proves nothing. The list of matches expects one. */
const TOKEN = 'device';

export const deviceBackend: Backend = {
  catalogue: () => engine.table('catalogue', {}),
  rulebook: (rules) => engine.coach('rulebook', rules),
  trick: (trick) => engine.coach('trick', trick),
  scorePad: (pad) => engine.coach('scorePad', pad),
  async createTable(table) {
    const { seat, entry } = await engine.table('createTable', table);
    return { id: await beginTable(entry), seat, token: TOKEN };
  },
  table,
  courses: () => engine.coach('courses', {}),
  lesson: (id) => engine.coach('lesson', { id }),
  answerLesson: (id, choice) => engine.coach('answerLesson', { id, choice }),
  puzzles: () => engine.coach('puzzles', {}),
  playPuzzle: (id, moves) => engine.coach('playPuzzle', { id, moves }),
  replay: ({ seat, ...hand }) => engine.coach('replay', { hand, seat }),
  review,
};

async function beginTable(first: Entry): Promise<string> {
  const id = newTableId();
  askToKeepStorage();
  await SoloTable.of(id).begin(first);
  return id;
}

function table(id: string): Table {
  const solo = SoloTable.of(id);
  return {
    follow: (listener) => solo.follow(listener),
    room: async () => (await solo.read('snapshot', {})).room,
    record: () => solo.read('record', {}),
    openHand: (number) => solo.read('openHand', { number }),
    hint: () => solo.read('hint', {}),
    async judge(choice) {
      const { view } = await solo.read('view', {});
      return engine.coach('judge', { view, choice });
    },
    move: (version, choice) => solo.ask({ move: { version, choice } }),
    takeBack: (version) => solo.ask({ takeBack: { version } }),
    skip: (hand) => solo.ask({ skip: { hand } }),
    allowHints: (allowHints) => solo.ask({ allowHints }),
    rematch: async () => beginTable(await solo.read('rematch', {})),
    delete: () => solo.delete(),
  };
}

/** A worker of its own, so that no move waits for a review, and so that one can be ended midway. */
async function review({ seat, ...hand }: AskReview, { onProgress, signal }: ReviewOptions): Promise<Review> {
  await wholeEngine();
  signal.throwIfAborted();
  const reviewer = new Engine();
  const stop = (): void => reviewer.stop(signal.reason);
  signal.addEventListener('abort', stop);
  try {
    return await reviewer.coach('review', { hand, seat }, onProgress);
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}
