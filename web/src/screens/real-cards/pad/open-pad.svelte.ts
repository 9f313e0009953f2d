import { untrack } from 'svelte';
import type { KeptPad, PadHand, PadScore } from '../../../engine/types';
import { soloBackend } from '../../../hosts';
import { BackendError } from '../../../engine/error';
import { People } from '../../../board/people';
import { item } from '../../../store/items';
import type { WritablePad } from './pad';
import { changePad } from './stored';

type Scored = { stored: KeptPad; score: PadScore };

async function scored(stored: KeptPad | undefined): Promise<Scored> {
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

  /** Later changes come through `show`, so that the page is not made anew for each. */
  static async load(id: string): Promise<OpenPad> {
    return new OpenPad(id, await scored(untrack(() => item('pads', id))));
  }

  get stored(): KeptPad {
    return this.#now.stored;
  }

  get hands(): PadHand[] {
    return this.stored.hands;
  }

  get score(): PadScore {
    return this.#now.score;
  }

  get revision(): number {
    return this.stored.changes.length;
  }

  get people(): People {
    const { setup } = this.score;
    const seats = setup.seats.map((seat) => ({ seat, name: this.stored.names[seat] ?? '' }));
    return new People(setup, null, seats);
  }

  /** Takes up what has been stored, here or in another tab. */
  async show(stored: KeptPad | undefined): Promise<void> {
    const next = await scored(stored);
    if (next.stored.changes.length >= this.revision) this.#now = next;
  }

  async change(fields: Partial<KeptPad>, revision: number = this.revision): Promise<void> {
    await scored({ ...this.stored, ...fields });
    const isChanged = await changePad(this.id, fields, revision);
    await this.show(item('pads', this.id));
    if (!isChanged) throw new BackendError('stale-result');
  }

  write(hands: PadHand[], revision: number): Promise<void> {
    return this.change({ hands }, revision);
  }
}
