import type { Scene } from '../../engine/types';
import { type Beat, endsTrick } from '../../board/beat';
import type { People } from '../../board/people';

const HOLD_MS = 1500;

/** `beats`, with a word after their trick if that has decided the hand while cards remain. */
export function withDecision(beats: Beat[], { decided }: Scene, who: () => People): Beat[] {
  const place = beats.findIndex(endsTrick);
  const trick = beats[place];
  if (!decided || !trick) return beats;
  const caption = (): string => who().aboutAll('hand-decided', decided);
  const decision = { scene: trick.scene, laid: trick.laid, marked: trick.marked, caption, hold: HOLD_MS };
  // The trick's caption stays up while its cards are swept away, and must not come back.
  const after = beats
    .slice(place + 1)
    .map((beat) => (beat.caption === trick.caption ? { ...beat, caption } : beat));
  const fromNowOn = [decision, ...after].map((beat) => ({ ...beat, scene: { ...beat.scene, decided } }));
  return [...beats.slice(0, place + 1), ...fromNowOn];
}
