import { load, save } from './storage';

type Kind = 'lessons' | 'puzzles';

/** The ids of the lessons or puzzles that were answered rightly on this device. */
export const finished = (kind: Kind): string[] => load<Record<Kind, string[]>>('progress')[kind] ?? [];

export function markFinished(kind: Kind, id: string): void {
  save('progress', { [kind]: [...new Set([...finished(kind), id])] });
}
