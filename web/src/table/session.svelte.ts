import type { Room, Seat } from '../api/types';
import { backendOf } from '../backend';
import type { Company, Feed, Table, Update } from '../backend/backend';
import { People } from '../board/people';
import { forget, remember, tokenFor } from '../device/matches';
import { settings } from '../device/settings.svelte';
import { attempt } from '../ui/attempt.svelte';
import { Conversation } from './conversation.svelte';
import { Match } from './match.svelte';

/** One table as this browser knows it: the connection and the room, with the match and the chat. */
export class Session {
  readonly match: Match = new Match(this);
  readonly chat = new Conversation();
  room: Room | null = $state.raw(null);
  /** Null until the first attempt to connect has an outcome. */
  connected: boolean | null = $state(null);
  /** Why the table or the seat is gone. */
  gone: string | null = $state(null);

  #token: string | null = null;
  #feed: Feed | undefined;

  readonly people: People | null = $derived(
    this.room && new People(this.room.setup, this.#viewer, this.room.seats),
  );

  constructor(readonly id: string) {}

  /** A latecomer has a seat in the room, but watches until the next deal. */
  get #viewer(): Room['you'] {
    return this.match.latest ? this.match.latest.seat : (this.room?.you ?? null);
  }

  get isHost(): boolean {
    return Boolean(this.room?.you) && this.room?.you === this.room?.host;
  }

  get hasCompany(): boolean {
    return this.room?.seats.some(({ seat, kind }) => kind === 'human' && seat !== this.room?.you) ?? false;
  }

  get token(): string | null {
    return this.#token;
  }

  get table(): Table {
    return backendOf(this.id).table(this.id, this.#token);
  }

  get company(): Company {
    const { company } = this.table;
    if (!company) throw new Error('nobody else can come to this table');
    return company;
  }

  /** Connects with whatever seat this device holds now. */
  open(): void {
    this.close();
    this.gone = null;
    this.#token = tokenFor(this.id);
    this.#feed = this.table.follow({
      update: (update) => this.#receive(update),
      connected: (connected) => (this.connected = connected),
      ended: (code) => {
        // A table may be unknown only because the server was started on another database.
        if (code === 'bad-token') forget(this.id);
        this.gone = code;
      },
    });
  }

  close(): void {
    this.#feed?.close();
    this.match.stop();
  }

  resync(): void {
    this.#feed?.resync();
  }

  join(seat: Seat): Promise<boolean> {
    return attempt(async () => {
      const { token } = await this.company.join(settings.name.trim(), seat);
      remember(this.id, { token });
      this.open();
    });
  }

  #receive(update: Update): void {
    switch (update.type) {
      case 'snapshot':
        this.room = update.room;
        this.chat.lines = update.chat;
        this.match.restart(update);
        return this.#remember();
      case 'frame':
        this.match.follow(update.frame);
        if (update.frame.ended || update.frame.dealt) this.#remember();
        return;
      case 'room':
        this.room = update.room;
        this.match.version = update.version;
        return this.#remember();
      case 'chat':
        return this.chat.hear(update.line, this.room?.you ?? null);
    }
  }

  #remember(): void {
    const { room, people } = this;
    const { latest } = this.match;
    if (!room?.you || !people || !tokenFor(this.id)) return;
    const others = room.seats.filter(({ seat, kind }) => kind === 'human' && seat !== room.you);
    remember(this.id, {
      game: room.setup.game,
      hand: latest?.hand_number ?? 0,
      friends: others.map(({ seat }) => people.name(seat)),
      outcome: latest?.winners ? (latest.winners.includes(room.you) ? 'won' : 'lost') : null,
    });
  }
}
