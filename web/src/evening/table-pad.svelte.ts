import type { PadHand, PadScore } from '../api/types';
import { People } from '../board/people';
import { type WritablePad, withHand } from '../companion/pad/pad';
import type { EveningPad } from './api';
import type { Evening } from './evening.svelte';

/** The pad of one of an evening's tables. The server keeps it, so everyone at the table sees the same. */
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
    return new TablePad(evening, { round, table }, await evening.api.pad(round, table));
  }

  get hands(): PadHand[] {
    return this.#known.hands;
  }

  get score(): PadScore {
    return this.#known.score;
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

  /** Whether the evening knows of something newer. */
  get isBehind(): boolean {
    const round = this.evening.view?.rounds.find(({ number }) => number === this.place.round);
    return (round?.tables[this.place.table - 1]?.revision ?? 0) > this.#known.revision;
  }

  async reload(): Promise<void> {
    const pad = await this.evening.api.pad(this.place.round, this.place.table);
    if (pad.revision >= this.#known.revision) this.#known = pad;
  }

  async write(index: number, hand: PadHand | null): Promise<void> {
    const { revision, first_dealer, hands } = this.#known;
    await this.evening.send({
      type: 'score',
      ...this.place,
      revision,
      first_dealer,
      hands: withHand(hands, index, hand),
    });
    await this.reload();
  }
}
