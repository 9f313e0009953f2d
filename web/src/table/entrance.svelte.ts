import type { Room, Seat } from '../api/types';
import { backendOf } from '../backend';
import type { Company } from '../backend/backend';
import { hasCode } from '../backend/error';
import { newToken } from '../backend/token';
import { tokenFor } from '../device/matches';
import { settings } from '../device/settings.svelte';
import { load, remove, save } from '../device/storage';
import { attempt } from '../ui/attempt.svelte';

/** What a device keeps of a table at which it has no seat. */
interface Visit {
  /** Sent with every request for a seat, so that no lost answer leaves a seat without an owner. */
  token: string;
  /** The number of its application, until that is answered. */
  application: number | null;
}

interface Venue {
  readonly id: string;
  readonly company: Company;
  /** Takes up the seat that `token` has been found to hold. */
  enter(token: string): void;
}

/** How a visitor comes by a seat: he takes it, is granted it, or turns out to have it already. */
export class Entrance {
  application: number | null = $state(null);
  wasDeclined = $state(false);

  /** Whether a token of this device might hold a seat here, for all that it knows. */
  #mayHaveSeat = true;
  #latest: { room: Room; seq: number } | undefined;

  constructor(private readonly venue: Venue) {}

  get #storageKey(): string {
    return `visit.${this.venue.id}`;
  }

  get #visit(): Partial<Visit> {
    return load<Visit>(this.#storageKey);
  }

  #offerToken(): string {
    const token = this.#visit.token ?? newToken();
    this.keep(token);
    return token;
  }

  /** Goes by `token` in any later request for a seat, so that the table knows whom it has removed. */
  keep(token: string): void {
    save(this.#storageKey, { token });
  }

  join(seat: Seat | null): Promise<boolean> {
    return attempt(async () => {
      const token = this.#offerToken();
      try {
        await this.venue.company.join(settings.name.trim(), seat, token);
        this.#enter(token);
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
      const token = this.#offerToken();
      const room = await this.venue.company.apply(name, seat, token);
      if (room.you) return this.#enter(token);
      const application = room.applications.find((each) => each.seat === seat)?.number ?? null;
      save(this.#storageKey, { application });
      [this.application, this.wasDeclined] = [application, false];
      // The answer may have come first.
      if (this.#latest) void this.watch(this.#latest.room, this.#latest.seq);
    });
  }

  /** To be told of each room while the device has no seat. `seq` is how many changes it follows. */
  async watch(room: Room, seq: number): Promise<void> {
    this.#latest = { room, seq };
    const { token, application = null } = this.#visit;
    // An application's number is its place among the changes.
    const isAnswered =
      application !== null &&
      seq > application &&
      room.applications.every(({ number }) => number !== application);
    this.application = application;
    if (!isAnswered && !this.#mayHaveSeat) return;

    this.#mayHaveSeat = false;
    const isSeated = await this.#trySeat([token, ...room.follows.map(tokenFor)]);
    if (isSeated || !isAnswered || this.#mayHaveSeat) return;
    save(this.#storageKey, { application: null });
    [this.application, this.wasDeclined] = [null, true];
  }

  async #trySeat(tokens: (string | null | undefined)[]): Promise<boolean> {
    const { id } = this.venue;
    for (const token of tokens.filter((each, index) => tokens.indexOf(each) === index)) {
      if (!token) continue;
      try {
        await backendOf(id).table(id, token).room();
        this.#enter(token);
        return true;
      } catch (error) {
        this.#mayHaveSeat ||= !hasCode(error, 'bad-token');
      }
    }
    return false;
  }

  #enter(token: string): void {
    remove(this.#storageKey);
    [this.application, this.wasDeclined] = [null, false];
    this.venue.enter(token);
  }
}
