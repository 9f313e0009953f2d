import { items, setItem } from './items';

type Exercise = 'lessons' | 'puzzles';

/** The ids of the lessons or puzzles that were answered rightly. */
export const finished = (kind: Exercise): string[] =>
  items(kind).flatMap(([id, isDone]) => (isDone ? [id] : []));

export const markFinished = (kind: Exercise, id: string): Promise<unknown> => setItem(kind, id, true);
