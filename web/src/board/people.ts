import type { Seat, SeatInfo, Setup, Tally } from '../engine/types';
import { has, list, t, type Variables } from '../ui/words';

/** Partners, or one player on his own. */
export type Side = Seat[];

export const countOf = (tally: Tally | null, seat: Seat): number => tally?.[seat] ?? 0;

export const sumOf = (tally: Tally, side: Side): number =>
  side.reduce((sum, seat) => sum + countOf(tally, seat), 0);

/** Who sits where, and how to speak of them to the viewer. */
export class People {
  constructor(
    readonly setup: Setup,
    readonly you: Seat | null,
    private readonly seats: Partial<SeatInfo>[],
    private readonly bottom: Seat | null = you,
  ) {}

  /** The viewer with bots in every other seat. */
  static againstBots(setup: Setup, you: Seat): People {
    const seats = setup.seats.map((seat) => ({ seat, kind: seat === you ? 'human' : 'bot' }) as const);
    return new People(setup, you, seats);
  }

  info(seat: Seat): Partial<SeatInfo> {
    return this.seats.find((info) => info.seat === seat) ?? {};
  }

  /** The name that others know the seat by. */
  name(seat: Seat): string {
    const { kind, name } = this.info(seat);
    if (kind !== 'bot') return name || t(`seat-${seat}`);
    const bird = t(`bird-${seat}`);
    // Lóa is a bird, and a woman's name too.
    const isTaken = this.seats.some(({ kind, name, next_name }) =>
      [kind === 'human' && name, next_name].some((each) => each && each.toLowerCase() === bird.toLowerCase()),
    );
    return isTaken ? `${bird} (${t('role-bot')})` : bird;
  }

  /** Whether a program plays the seat over the API. A latecomer does not play it yet. */
  isOutsideBot(seat: Seat): boolean {
    const { kind, bot = false } = this.info(seat);
    return kind === 'human' && bot;
  }

  label(seat: Seat): string {
    return seat === this.you ? t('you') : this.name(seat);
  }

  /** Every seat, starting with the one at the bottom of the screen. */
  get clockwise(): Seat[] {
    const { seats } = this.setup;
    const first = this.bottom ? seats.indexOf(this.bottom) : 0;
    return [...seats.slice(first), ...seats.slice(0, first)];
  }

  /** The side at the bottom comes first. */
  get sides(): Side[] {
    const seats = this.clockwise;
    if (!this.setup.partners) return seats.map((seat) => [seat]);
    return [0, 1].map((parity) => seats.filter((_, index) => index % 2 === parity));
  }

  isPartner(seat: Seat): boolean {
    return (
      seat !== this.you &&
      this.sides.some((side) => side.includes(seat) && side.some((each) => each === this.you))
    );
  }

  sideLabel(side: Side): string {
    if (this.you && side.length > 1) return t(side.includes(this.you) ? 'we' : 'they');
    return list(side.map((seat) => this.label(seat)));
  }

  /** A message about a seat, in its `.you` form if that is the viewer and there is one. */
  about(id: string, seat: Seat, variables?: Variables): string {
    const form = seat === this.you && has(`${id}.you`) ? `${id}.you` : id;
    return t(form, { name: this.name(seat), ...variables });
  }

  /** A message about winners: `.you` for the viewer alone and `.we` with others. */
  aboutAll(id: string, seats: Seat[]): string {
    const others = seats.filter((seat) => seat !== this.you);
    const form = others.length === seats.length ? id : others.length ? `${id}.we` : `${id}.you`;
    return t(form, { names: list(others.map((seat) => this.name(seat))), count: seats.length });
  }
}
