/** Moves that were hinted, tutored or taken back. They show nothing of how well the player plays. */
import type { Scene } from '../api/types';
import { matchKey } from './matches';
import { load, save } from './storage';

/** Each is `HAND.TRICK`, both from 1. The stock and the tribute are trick 0, as in a review. */
const aidedAt = (tableId: string): string[] => load<{ aided: string[] }>(matchKey(tableId)).aided ?? [];

export const aidedTricks = (tableId: string, hand: number): number[] =>
  aidedAt(tableId).flatMap((place) => (place.startsWith(`${hand}.`) ? [Number(place.split('.')[1])] : []));

function markAided(tableId: string, hand: number, trick: number): void {
  const aided = [...new Set([...aidedAt(tableId), `${hand}.${trick}`])];
  save(matchKey(tableId), { aided, updated: Date.now() });
}

function nextTrick({ phase, tricks }: Scene): number {
  const finished = Object.values(tricks).reduce((sum, won) => sum + won, 0);
  return phase.kind === 'play' ? finished + 1 : 0;
}

/** Marks the move that the player is about to make in `scene`. */
export function markNextAided(tableId: string, scene: Scene): void {
  markAided(tableId, scene.hand_number, nextTrick(scene));
}

/** Marks the move that is taken back, and the next one too, since he has seen what leads up to it. */
export function markTakenBack(tableId: string, scene: Scene): void {
  markAided(tableId, scene.hand_number, Math.max(0, nextTrick(scene) - 1));
  markNextAided(tableId, scene);
}
