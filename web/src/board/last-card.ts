/** A player's last card plays itself, unless he has turned that off. */
import type { Move, Scene } from '../api/types';
import { PACES, settings } from '../device/settings.svelte';

const PAUSE_MS = 650;

export const selfPlayingCard = (scene?: Scene | null): Move | null =>
  settings.autoLastCard && scene?.hand.length === 1 ? (scene.legal[0] ?? null) : null;

/** Returns a function that calls it off. */
export function playAfterPause(play: () => void): () => void {
  const timer = setTimeout(play, PAUSE_MS * PACES[settings.speed]);
  return () => clearTimeout(timer);
}
