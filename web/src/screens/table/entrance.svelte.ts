import type { Room, Seat } from '../../engine/types';
import { backendOf } from '../../hosts';
import type { Table } from '../../hosts/host';
import { hasCode } from '../../engine/error';
import { newToken } from '../../hosts/server/token';
import { edit, item, setItem, store, updateItem } from '../../store/items';
import { tokenFor, withFirst } from '../../store/matches';
import { settings } from '../../store/settings.svelte';
import { attempt } from '../../ui/attempt.svelte';

interface Venue {
  readonly id: string;
  /** Takes up the seat that `token` has been found to hold. */
  enter(token: string): Promise<void>;
}

/** How a visitor comes by a seat: he takes it, is granted it, or turns out to have it already. */
export class Entrance {
  /** The visitor's own, while it waits for an answer. */
  application: Room['applications'][number] | null = $state.raw(null);
  wasDeclined = $state(false);

  /** Whether a token of this device might hold a seat here, for all that it knows. */
  #mayHaveSeat = true;
  #latest: { room: Room; seq: number } | undefined;

  constructor(private readonly venue: Venue) {}

  get #offeredTokens(): string[] {
    const tables = [this.venue.id, ...(this.#latest?.room.follows ?? [])];
    return tables.flatMap((id) => item('visits', id) ?? []);
  }

  /** Takes the visitor's tokens and his request for a seat to a later match. */
  moveTo({ id, applications }: Room, token: string | null = null): Promise<unknown> {
    const held = this.#latest?.room.follows.map(tokenFor) ?? [];
    const tokens = [token, ...this.#offeredTokens, ...held].filter((each) => each !== null);
    const asked = this.application;
    const carried = applications.find(({ seat, name }) => seat === asked?.seat && name === asked.name);
    return store(
      edit('visits', id, (known = []) =>
        tokens.reduce((all, each) => (all.includes(each) ? all : [...all, each]), known),
      ),
      // One that is not there has been answered, and no application has the number 0.
      edit('applications', id, (known) => (asked ? (carried?.number ?? 0) : known)),
      edit('applications', this.venue.id, () => undefined),
    );
  }

  /** It is stored before it is sent, so that no lost answer leaves a seat without an owner. */
  async #offerToken(): Promise<string> {
    const token = this.#offeredTokens[0] ?? newToken();
    await this.keep(token);
    return token;
  }

  /** Goes by `token` in any later request for a seat, so that the table knows whom it has removed. */
  keep(token: string): Promise<unknown> {
    return updateItem('visits', this.venue.id, (tokens) => withFirst(token, tokens));
  }

  #tableFor(token: string): Table {
    return backendOf(this.venue.id).table(this.venue.id, token);
  }

  join(seat: Seat | null): Promise<boolean> {
    return attempt(async () => {
      const token = await this.#offerToken();
      try {
        await this.#tableFor(token).ask({ type: 'join', name: settings.name.trim(), seat });
        await this.#enter(token);
      } catch (error) {
        // The request may have arrived all the same, or may yet.
        this.#mayHaveSeat = hasCode(error, 'offline');
        if (!this.#mayHaveSeat || !(await this.#trySeat([token]))) throw error;
      }
    });
  }

  /** `name` is that of the seat's owner, if the visitor says that he is that person. */
  apply(seat: Seat, name = settings.name.trim()): Promise<boolean> {
    return attempt(async () => {
      const token = await this.#offerToken();
      const room = await this.#tableFor(token).ask({ type: 'apply', name, seat });
      if (room.you) return this.#enter(token);
      const application = room.applications.find((each) => each.seat === seat) ?? null;
      await setItem('applications', this.venue.id, application?.number);
      [this.application, this.wasDeclined] = [application, false];
      // The answer may have come first.
      if (this.#latest) void this.watch(this.#latest.room, this.#latest.seq);
    });
  }

  /** To be told of each room while the device has no seat. `seq` is how many changes it follows. */
  async watch(room: Room, seq: number, isSnapshot = false): Promise<void> {
    this.#latest = { room, seq };
    const number = item('applications', this.venue.id);
    const listed = room.applications.find((each) => each.number === number);
    // An application's number is its place among the changes. A server that was restored may have lost it.
    const isAnswered = number !== undefined && !listed && !room.rematch && (seq > number || isSnapshot);
    this.application = listed ?? (number === undefined ? null : this.application);
    if (!isAnswered && !this.#mayHaveSeat) return;

    this.#mayHaveSeat = false;
    const isSeated = await this.#trySeat([...this.#offeredTokens, ...room.follows.map(tokenFor)]);
    if (isSeated || !isAnswered || this.#mayHaveSeat) return;
    await setItem('applications', this.venue.id, undefined);
    [this.application, this.wasDeclined] = [null, true];
  }

  async #trySeat(tokens: (string | null | undefined)[]): Promise<boolean> {
    for (const token of tokens.filter((each, index) => tokens.indexOf(each) === index)) {
      if (!token) continue;
      try {
        await this.#tableFor(token).room();
        await this.#enter(token);
        return true;
      } catch (error) {
        this.#mayHaveSeat ||= !hasCode(error, 'bad-token');
      }
    }
    return false;
  }

  async #enter(token: string): Promise<void> {
    const { id } = this.venue;
    await this.venue.enter(token);
    [this.application, this.wasDeclined] = [null, false];
    await store(
      edit('visits', id, () => undefined),
      edit('applications', id, () => undefined),
    );
  }
}
