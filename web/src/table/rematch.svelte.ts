import type { Room } from '../api/types';
import { backendOf } from '../backend';
import type { Table } from '../backend/backend';
import { remember } from '../device/matches';
import { go } from '../router.svelte';
import { attempt } from '../ui/attempt.svelte';

interface Venue {
  readonly token: string | null;
  readonly table: Table;
}

/** The match that follows a table's own. */
export class Rematch {
  /** Whether there is one that is neither over nor deleted. */
  isInPlay = $state(false);

  #id: string | null = null;

  constructor(private readonly venue: Venue) {}

  async watch({ rematch: id }: Room): Promise<void> {
    if (!id || id === this.#id) return;
    this.#id = id;
    const next = backendOf(id).table(id, this.venue.token);
    const room = await next.room().catch(() => null);
    if (id === this.#id) this.isInPlay = room?.over === false;
  }

  /** Goes to the one in play, or else deals another. */
  play(): Promise<boolean> {
    return attempt(async (left) => {
      const { table, token } = this.venue;
      const id = await table.rematch();
      if (token) remember(id, { token });
      if (!left.aborted) go(`t/${id}`);
    });
  }
}
