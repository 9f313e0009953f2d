import { call } from '../api/http';
import type { Move, PuzzleAttempt } from '../api/types';

/** How a puzzle stands after the player's own `moves`. */
export const askPuzzle = (id: string, moves: Move[]): Promise<PuzzleAttempt> =>
  call('POST', `puzzles/${id}`, { body: { moves } });
