import type { PadHand, PadScore } from '../../engine/types';
import { hasCode } from '../../engine/error';
import { People } from '../../board/people';
import type { EveningPad } from '../../hosts/evening-host';
import type { WritablePad } from '../real-cards/pad/pad';
import type { Evening } from './evening.svelte';

/** The pad of one of an evening's tables. The evening keeps it, so everyone at the table sees the same. */
export class TablePad implements WritablePad {
  #known: EveningPad;

  private constructor(
    private readonly evening: Evening,
    private readonly place: { round: number; table: number },
    first: EveningPad,
  ) {
    this.#known = $state.raw(first);
  }

  static async load(evening: Evening, round: number, table: number): Promise<TablePad> {
    return new TablePad(evening, { round, table }, await evening.host.pad(round, table));
  }

  get hands(): PadHand[] {
    return this.#known.hands;
  }

  get score(): PadScore {
    return this.#known.score;
  }

  get revision(): number {
    return this.#known.revision;
  }

  get mayWrite(): boolean {
    return this.#known.may_write;
  }

  get people(): People {
    const { setup } = this.score;
    const seats = this.#known.seats.map(({ seat, guest }) =>
      guest === null ? { seat, kind: 'bot' as const } : { seat, name: this.evening.guestName(guest) },
    );
    return new People(setup, null, seats);
  }

  async reload(): Promise<void> {
    const pad = await this.evening.host.pad(this.place.round, this.place.table);
    if (pad.revision >= this.#known.revision) this.#known = pad;
  }

  async write(hands: PadHand[], revision: number): Promise<void> {
    const { first_dealer } = this.#known;
    try {
      await this.evening.send({ type: 'score', ...this.place, revision, first_dealer, hands });
    } catch (error) {
      if (hasCode(error, 'stale-result', 'not-organiser')) await this.reload();
      throw error;
    }
    await this.reload();
  }
}
