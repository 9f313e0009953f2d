import type { PadHand, PadScore } from '../../api/types';
import { soloBackend } from '../../backend';
import { BackendError } from '../../backend/error';
import { People } from '../../board/people';
import { withHand, type WritablePad } from './pad';
import { loadPad, savePad, type StoredPad } from './stored';

type Scored = { stored: StoredPad; score: PadScore };

async function scored(stored: StoredPad | null): Promise<Scored> {
  if (!stored) throw new BackendError('unknown-pad');
  const { rules, first_dealer, hands } = stored;
  return { stored, score: await soloBackend().scorePad({ rules, first_dealer, hands }) };
}

/** A stored pad with the engine's score of it. A change that the engine refuses is not kept. */
export class OpenPad implements WritablePad {
  #now: Scored;

  private constructor(
    readonly id: string,
    first: Scored,
  ) {
    this.#now = $state.raw(first);
  }

  static async load(id: string): Promise<OpenPad> {
    return new OpenPad(id, await scored(loadPad(id)));
  }

  get stored(): StoredPad {
    return this.#now.stored;
  }

  get hands(): PadHand[] {
    return this.stored.hands;
  }

  get score(): PadScore {
    return this.#now.score;
  }

  get people(): People {
    const { setup } = this.score;
    const seats = setup.seats.map((seat) => ({ seat, name: this.stored.names[seat] ?? '' }));
    return new People(setup, null, seats);
  }

  /** Takes up what another tab has written. */
  async reload(): Promise<void> {
    this.#now = await scored(loadPad(this.id));
  }

  async change(fields: Partial<StoredPad>): Promise<void> {
    const next = await scored({ ...this.stored, ...fields });
    savePad(this.id, next.stored);
    this.#now = next;
  }

  write(index: number, hand: PadHand | null): Promise<void> {
    return this.change({ hands: withHand(this.hands, index, hand) });
  }
}
