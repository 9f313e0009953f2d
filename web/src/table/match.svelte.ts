import type { Event, Frame, Move, Scene, SheetRow } from '../api/types';
import type { Snapshot, Table } from '../backend/backend';
import { hasCode } from '../backend/error';
import { beatsOf, restingBeat } from '../board/beats';
import type { People } from '../board/people';
import { Stage } from '../board/stage.svelte';
import { sayIfSlow, showFailure, SLOW_MS } from '../ui/attempt.svelte';

const OWN_CHOICES = ['play', 'pass', 'exchange', 'give-back'];

function includesOwnChoice(events: Event[], { seat }: Scene): boolean {
  return events.some((event) =>
    event.type === 'give-highest'
      ? event.to === seat
      : event.seat === seat && OWN_CHOICES.includes(event.type),
  );
}

/** What a match needs of the table that it is played at. */
interface Venue {
  readonly table: Table;
  readonly people: People | null;
  readonly connected: boolean | null;
  /** Asks for a fresh snapshot. */
  resync(): void;
}

/** The game at a table: how it stands, how much of that has been shown, and the player's moves. */
export class Match {
  readonly stage = new Stage();
  /** The game as it stands, which the stage may not have reached yet. */
  latest: Scene | null = $state.raw(null);
  sheet: SheetRow[] = $state.raw([]);
  /** Whether the viewer has made a move in the hand in play. */
  hasActed = $state(false);

  #version = $state(0);
  /** Aborted when the game leaves this version, which settles whatever was sent at it. */
  #sending: AbortController | null = $state.raw(null);

  constructor(private readonly venue: Venue) {}

  get version(): number {
    return this.#version;
  }

  set version(version: number) {
    if (version !== this.#version) this.#stopSending();
    this.#version = version;
  }

  get mayMove(): boolean {
    return this.stage.settled && this.venue.connected === true && !this.#sending;
  }

  move(move: Move): Promise<void> {
    return this.#send((table, version) => table.move(version, move));
  }

  takeBack(): Promise<void> {
    return this.#send((table, version) => table.takeBack(version));
  }

  stop(): void {
    this.#stopSending();
    this.stage.stop();
  }

  restart({ version, sheet, scene, events }: Snapshot): void {
    const isFirstSight = !this.latest;
    [this.version, this.sheet, this.latest] = [version, sheet, scene];
    if (!scene) return;
    // Bots start before the page has connected, and the opening of a hand should still be seen.
    this.hasActed = includesOwnChoice(events, scene);
    const isOpening = isFirstSight && scene.seat && !this.hasActed;
    this.stage.cutTo(
      isOpening
        ? beatsOf({ dealt: true, events, scene, ended: null }, null, this.#who)
        : [restingBeat(scene)],
    );
  }

  follow(frame: Frame): void {
    const before = this.latest;
    this.latest = frame.scene;
    this.version = frame.version;
    this.hasActed = !frame.dealt && (this.hasActed || includesOwnChoice(frame.events, frame.scene));
    if (frame.ended) this.sheet = [...this.sheet.slice(0, frame.ended.row.number - 1), frame.ended.row];
    this.stage.add(beatsOf(frame, before, this.#who));
  }

  /** Resolves once the request has had its effect on the table, or has been refused. */
  async #send(request: (table: Table, version: number) => Promise<void>): Promise<void> {
    if (this.#sending) return;
    const { signal } = (this.#sending = new AbortController());
    const settled = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.#insist(request, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#stopSending();
      showFailure(error);
    });
    await sayIfSlow(settled);
  }

  /** Asking again is safe, because a request names its version and so can take effect only once. */
  async #insist(
    request: (table: Table, version: number) => Promise<void>,
    settled: AbortSignal,
  ): Promise<void> {
    while (!settled.aborted) {
      await request(this.venue.table, this.#version).catch((error: unknown) => {
        // A stale version means that an earlier try got through, or that another tab moved first.
        if (!hasCode(error, 'offline', 'stale-version')) throw error;
      });
      await new Promise((resume) => setTimeout(resume, SLOW_MS));
      // With still no sign of it, the fault may lie with the updates.
      if (!settled.aborted) this.venue.resync();
    }
  }

  #stopSending(): void {
    this.#sending?.abort();
    this.#sending = null;
  }

  readonly #who = (): People => {
    if (!this.venue.people) throw new Error('a frame arrived before its room');
    return this.venue.people;
  };
}
