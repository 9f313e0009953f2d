import type { PadHand } from '../../../engine/types';
import type { WritablePad } from './pad';

/** The changes that this screen makes to a pad. They can be undone until someone else changes it. */
export class PadEditor {
  /** The hands before each change, oldest first. */
  #earlier: PadHand[][] = $state.raw([]);
  /** The revision that the last of them made. */
  #made: number | null = $state(null);
  /** The revision that a change under way will make. */
  #making: number | null = $state(null);

  constructor(readonly pad: WritablePad) {}

  /** Whether the pad's latest change is this screen's. */
  get hasLastWord(): boolean {
    return [this.#made, this.#making].includes(this.pad.revision);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0 && this.hasLastWord;
  }

  /** Adds or replaces the hand at `index`, or removes it for null. */
  async put(index: number, hand: PadHand | null): Promise<void> {
    const { hands } = this.pad;
    const changed = [...hands.slice(0, index), ...(hand ? [hand] : []), ...hands.slice(index + 1)];
    await this.#write(changed, [...(this.canUndo ? this.#earlier : []), hands]);
  }

  async undo(): Promise<void> {
    const hands = this.#earlier.at(-1);
    if (hands && this.canUndo) await this.#write(hands, this.#earlier.slice(0, -1));
  }

  async #write(hands: PadHand[], earlier: PadHand[][]): Promise<void> {
    const { revision } = this.pad;
    this.#making = revision + 1;
    try {
      await this.pad.write(hands, revision);
      // Writing what is there already makes no new revision.
      if (this.pad.revision !== revision) [this.#earlier, this.#made] = [earlier, revision + 1];
    } finally {
      this.#making = null;
    }
  }
}
