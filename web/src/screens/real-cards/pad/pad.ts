import type { PadHand, PadScore } from '../../../engine/types';
import type { People } from '../../../board/people';

/** A score pad that can be written on, whether this device keeps it or an evening does. */
export interface WritablePad {
  readonly hands: PadHand[];
  readonly score: PadScore;
  readonly people: People;
  /** Grows by one with each change, wherever that is made. */
  readonly revision: number;
  /** Replaces the hands. It is refused with `stale-result` unless the pad is still at `revision`. */
  write(hands: PadHand[], revision: number): Promise<void>;
}
