import { PACES, settings } from '../store/settings.svelte';
import { play } from '../ui/sound';
import { t } from '../ui/words';
import { announce } from '../ui/announcer.svelte';
import type { Beat, Proceed } from './beat';

/** Shows beats one after another, each for its time. */
export class Stage {
  beat: Beat | null = $state.raw(null);
  /** Whether the present beat stays until `advance` is called. */
  waiting = $state(false);
  /** Whether every beat has had its time, so that the table shows the game as it stands. */
  settled = $state(true);

  #queue: Beat[] = [];
  #timer: number | undefined;

  /** The button for a beat that waits. The end of a hand has a dialog instead. */
  get dismissal(): Proceed | undefined {
    return this.waiting && !this.beat?.ended
      ? { label: t('continue'), run: () => this.advance(), subject: this.beat }
      : undefined;
  }

  /** Drops whatever is waiting and shows these instead. */
  cutTo(beats: Beat[]): void {
    this.#queue = [...beats];
    this.advance();
  }

  add(beats: Beat[]): void {
    this.#queue.push(...beats);
    if (this.settled) this.advance();
  }

  /** The beats that have yet to be shown, and the present one while it waits. */
  get pending(): Beat[] {
    return this.waiting && this.beat ? [this.beat, ...this.#queue] : this.#queue;
  }

  /** Goes straight to `beats`, stopping only for the last result of a hand that has not been dismissed. */
  jumpTo(beats: Beat[]): void {
    const result = beats.some(({ ended }) => ended) ? undefined : this.pending.findLast(({ ended }) => ended);
    if (result === this.beat) this.#queue = [...beats];
    else this.cutTo(result ? [result, ...beats] : beats);
  }

  advance(): void {
    this.stop();
    const beat = this.#queue.shift();
    this.settled = !beat;
    this.waiting = Boolean(beat?.ended || beat?.waits || (beat?.notable && settings.speed === 'tap'));
    if (!beat) return;

    if (beat.aside) announce(beat.aside());
    if (beat.caption && beat.caption !== this.beat?.caption) announce(beat.caption());
    this.beat = beat;
    const hold = document.hidden ? 0 : beat.hold * PACES[settings.speed];
    if (beat.sound && !document.hidden) play(beat.sound);
    if (this.waiting) return;
    if (hold) this.#timer = setTimeout(() => this.advance(), hold);
    else this.advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
