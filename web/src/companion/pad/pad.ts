import type { PadHand, PadScore } from '../../api/types';
import type { People } from '../../board/people';

/** A score pad that can be written on, whether this device keeps it or an evening does. */
export interface WritablePad {
  readonly hands: PadHand[];
  readonly score: PadScore;
  readonly people: People;
  /** Adds or replaces the hand at `index`, or removes it for null. */
  write(index: number, hand: PadHand | null): Promise<void>;
}

export function withHand(hands: PadHand[], index: number, hand: PadHand | null): PadHand[] {
  return [...hands.slice(0, index), ...(hand ? [hand] : []), ...hands.slice(index + 1)];
}
