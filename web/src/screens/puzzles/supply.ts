/** The puzzles on this device: the set, and those that it has made since a grade was used up. */
import type { Game, PuzzleList } from '../../engine/types';
import { callEngineApart } from '../../hosts/device/engine';
import { Queue } from '../../hosts/device/queue';
import { canRunEngine } from '../../hosts/device/support';
import { item, items, updateItem } from '../../store/items';

export interface Listed {
  id: string;
  game: Game;
  difficulty: number;
}

/** A puzzle that a device has made has an id such as `treikort-3-123`. A day's has a longer seed. */
const MADE_HERE = /^(alkort|treikort)-(\d)-\d{1,15}$/;
const MADE_AT_ONCE = 3;

export const isSolved = ({ id }: Pick<Listed, 'id'>): boolean => item('puzzles', id) === true;

/** Easiest first, and without the day's. */
export function puzzlesHere({ puzzles, daily }: PuzzleList): Listed[] {
  const made = items('puzzles').flatMap(([id]) => {
    const [, game, difficulty] = id.match(MADE_HERE) ?? [];
    return game ? [{ id, game: game as Game, difficulty: Number(difficulty) }] : [];
  });
  const set = puzzles.filter(({ id }) => id !== daily);
  return [...set, ...made].sort((one, other) => one.difficulty - other.difficulty);
}

const queue = new Queue();

async function makeMore(list: PuzzleList): Promise<void> {
  const all = puzzlesHere(list);
  const grades = new Map(all.map((puzzle) => [`${puzzle.game} ${puzzle.difficulty}`, puzzle]));
  for (const { game, difficulty } of grades.values()) {
    // While the last is still unsolved, so that the next is there when he wants it.
    const left = all.filter(
      (each) => each.game === game && each.difficulty === difficulty && !isSolved(each),
    );
    for (let made = 0; left.length < 2 && made < MADE_AT_ONCE; made++) {
      const id = await callEngineApart('makePuzzle', { game, difficulty });
      if (id) await updateItem('puzzles', id, (solved) => solved ?? false);
    }
  }
}

/** Makes more of any grade that is running out, in a worker of its own. A failure is left to the next time. */
export function replenish(list: PuzzleList): void {
  if (canRunEngine) queue.add(() => makeMore(list)).catch(() => undefined);
}
