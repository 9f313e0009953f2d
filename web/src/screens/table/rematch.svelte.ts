import type { Room } from '../../engine/types';
import type { Table } from '../../hosts/host';
import { takeSeat } from '../../store/matches';
import { go, redirect } from '../../ui/router.svelte';
import { attempt } from '../../ui/attempt.svelte';
import { poll } from '../turns/poll';
import type { Entrance } from './entrance.svelte';

const POLL_MS = 10_000;

interface Venue {
  readonly id: string;
  readonly token: string | null;
  readonly table: Table;
  readonly entrance: Entrance;
}

/** The latest match that a table's people have gone on to. */
export class Rematch {
  #latest: Room | null = $state.raw(null);
  #named: string | null | undefined;
  #stopPolling: (() => void) | undefined;

  constructor(private readonly venue: Venue) {}

  /** Whether there is a match in play in which the viewer has a seat. */
  get awaitsViewer(): boolean {
    return Boolean(this.#latest?.you && !this.#latest.over);
  }

  /** Whether play has gone on without the viewer, who can only watch or ask. */
  get lacksViewer(): boolean {
    return this.#latest?.you === null;
  }

  /** To be told of each room. A visitor who has no business with the old match is led on at once. */
  watch({ rematch }: Room): void {
    if (rematch === this.#named) return;
    const isArriving = this.#named === undefined;
    this.stop();
    [this.#named, this.#latest] = [rematch, null];
    if (!rematch) return;
    this.#stopPolling = poll(async () => {
      const latest = await this.venue.table.latestRoom?.();
      if (!latest || rematch !== this.#named || latest.id === this.venue.id) return;
      this.#latest = latest;
      const { token, entrance } = this.venue;
      if (token || !(isArriving || entrance.application)) return;
      await entrance.moveTo(latest);
      if (rematch === this.#named) redirect(`t/${latest.id}`);
    }, POLL_MS);
  }

  stop(): void {
    this.#stopPolling?.();
    this.#named = undefined;
  }

  /** Goes to the match in play. A player deals another if there is none. */
  play(): Promise<boolean> {
    return attempt(async (left) => {
      const { table, token, entrance } = this.venue;
      const dealt = token && (await table.rematch());
      const latest = await table.latestRoom?.();
      if (latest?.you && token) await takeSeat(latest.id, token);
      else if (latest) await entrance.moveTo(latest, token);
      if (!left.aborted) go(`t/${latest?.id ?? dealt}`);
    });
  }
}
