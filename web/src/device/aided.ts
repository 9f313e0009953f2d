/** The moves that a hint or the tutor had a say in. They show nothing of how well the player plays. */
import type { Scene } from '../api/types';
import { matchKey } from './matches';
import { load, save } from './storage';

/** Each is `HAND.TRICK`, both from 1. The stock and the tribute are trick 0, as in a review. */
const aidedAt = (tableId: string): string[] => load<{ aided: string[] }>(matchKey(tableId)).aided ?? [];

export const wasAided = (tableId: string, hand: number, trick: number): boolean =>
  aidedAt(tableId).includes(`${hand}.${trick}`);

export function markAided(tableId: string, hand: number, trick: number): void {
  const aided = [...new Set([...aidedAt(tableId), `${hand}.${trick}`])];
  save(matchKey(tableId), { aided, updated: Date.now() });
}

/** Marks the move that the player is about to make in `scene`. */
export function markNextAided(tableId: string, { hand_number, phase, tricks }: Scene): void {
  const finished = Object.values(tricks).reduce((sum, won) => sum + won, 0);
  markAided(tableId, hand_number, phase.kind === 'play' ? finished + 1 : 0);
}
