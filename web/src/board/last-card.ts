/** A player's last card plays itself, unless he has turned that off. */
import type { Move, Scene } from '../engine/types';
import { PACES, settings } from '../store/settings.svelte';

const PAUSE_MS = 650;
/** Long enough to take the card before it back, at any speed but the one with no pauses. */
const PAUSE_FOR_SECOND_THOUGHTS_MS = 2000;

export const selfPlayingCard = (scene?: Scene | null): Move | null =>
  settings.autoLastCard && scene?.hand.length === 1 ? (scene.legal[0] ?? null) : null;

/** Returns a function that calls it off. */
export function playAfterPause(play: () => void, mayTakeBack: boolean): () => void {
  const timer = setTimeout(
    play,
    (mayTakeBack ? PAUSE_FOR_SECOND_THOUGHTS_MS : PAUSE_MS) * PACES[settings.speed],
  );
  return () => clearTimeout(timer);
}
