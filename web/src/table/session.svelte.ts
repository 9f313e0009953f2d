import type { Room, Scene, Seat, SeatInfo } from '../api/types';
import { backendOf } from '../backend';
import type { Company, Feed, Table, Update } from '../backend/backend';
import { peopleOfHand } from '../board/credit';
import { countOf, People } from '../board/people';
import { forget, type Outcome, remember, type SavedMatch, savedMatch, tokenFor } from '../device/matches';
import { judgeLater } from '../progress/background';
import { Conversation } from './conversation.svelte';
import { Entrance } from './entrance.svelte';
import { Match } from './match.svelte';
import { nameOf, personIn } from './person';
import { Rematch } from './rematch.svelte';

/** Practice and an evening's round are neither won nor lost, nor is a match that someone else finished. */
function outcomeOf(room: Room, { winners, hand_number }: Scene): Outcome | null {
  if (!winners) return room.over ? 'over' : null;
  const { you } = peopleOfHand(room, hand_number);
  if (!you || room.practice) return 'over';
  return winners.includes(you) ? 'won' : 'lost';
}

/** Nobody is away from an unhurried table, so it does not show who is connected. */
const seatsShown = ({ seats, unhurried }: Room): Partial<SeatInfo>[] =>
  unhurried ? seats.map((info) => ({ ...info, connected: undefined })) : seats;

/** Only tables on the server wait for anyone, and play goes on if this cannot be downloaded. */
const loadTurns = (): Promise<typeof import('../turns/turns') | null> =>
  import('../turns/turns').catch(() => null);

/** One table as this browser knows it: the connection and the room, with the match and the chat. */
export class Session {
  readonly match: Match = new Match(this);
  readonly chat: Conversation = new Conversation(this);
  readonly entrance: Entrance = new Entrance(this);
  readonly rematch: Rematch = new Rematch(this);
  room: Room | null = $state.raw(null);
  /** Null until the first attempt to connect has an outcome. */
  connected: boolean | null = $state(null);
  /** Why the table or the seat is gone. */
  gone: string | null = $state(null);

  #token: string | null = null;
  #feed: Feed | undefined;
  #turns: ReturnType<typeof loadTurns> | undefined;

  readonly people: People | null = $derived(
    this.room && new People(this.room.setup, this.#viewer, seatsShown(this.room)),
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
    return this.#others.length > 0;
  }

  /** The seats of the other people, latecomers included. */
  get #others(): Room['seats'] {
    const { seats = [], you } = this.room ?? {};
    return seats.filter((info) => personIn(info) !== null && info.seat !== you);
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
    if (this.#token && this.table.company) this.#turns = loadTurns();
    void this.#turns?.then((turns) => turns?.watchTurns());
    this.#feed = this.table.follow({
      update: (update) => {
        this.#receive(update);
        this.#noteTurn();
      },
      connected: (connected) => (this.connected = connected),
      ended: (code) => {
        // A table may be unknown only because the server was started on another database.
        if (code === 'bad-token') this.#loseSeat();
        this.gone = code;
      },
    });
  }

  #noteTurn(): void {
    const { latest, isSkipping, version } = this.match;
    const isAwaited = Boolean(latest?.legal.length) && !isSkipping && !this.room?.over;
    void this.#turns?.then((turns) => turns?.noteTurn(this.id, isAwaited, version));
  }

  close(): void {
    this.#feed?.close();
    this.match.stop();
  }

  resync(): void {
    this.#feed?.resync();
  }

  enter(token: string): void {
    remember(this.id, { token });
    this.open();
  }

  #receive(update: Update): void {
    switch (update.type) {
      case 'snapshot':
        this.#see(update.room, update.seq);
        this.chat.restart(update.chat, update.lines_said);
        this.match.restart(update);
        return this.#remember();
      case 'frame':
        this.match.follow(update.frame);
        if (update.frame.ended || update.frame.dealt) this.#remember();
        return;
      case 'room':
        this.#see(update.room, update.seq);
        this.match.version = update.version;
        return this.#remember();
      case 'chat':
        return this.chat.hear(update.line, this.room?.you ?? null);
    }
  }

  #see(room: Room, seq: number): void {
    this.room = room;
    if (!this.#token) void this.entrance.watch(room, seq);
    void this.rematch.watch(room);
  }

  #loseSeat(): void {
    if (!this.#token || tokenFor(this.id) !== this.#token) return;
    this.entrance.keep(this.#token);
    forget(this.id);
  }

  #remember(): void {
    const { room } = this;
    const { latest } = this.match;
    if (!room?.you || !tokenFor(this.id)) return;
    remember(this.id, {
      game: room.setup.game,
      hand: latest?.hand_number ?? 0,
      friends: this.#others.map((info) => nameOf(personIn(info), info.seat)),
      practice: room.practice,
      outcome: latest && outcomeOf(room, latest),
      level: room.seats.find(({ kind }) => kind === 'bot')?.level ?? undefined,
      ...(latest?.seat && this.#ownPlay(latest, latest.seat)),
    });
    if (this.match.sheet.length > (savedMatch(this.id).judged ?? 0)) judgeLater(this.id);
  }

  /** What the list of matches and the background review need to know of the player's part. */
  #ownPlay({ hand_number, titles, totals }: Scene, seat: Seat): Partial<SavedMatch> {
    const sides = this.people?.sides ?? [];
    const { sheet } = this.match;
    return {
      seat,
      firstHand: savedMatch(this.id).firstHand ?? hand_number,
      finished: sheet.length,
      stoodIn: sheet.filter((row) => row.stand_ins?.includes(seat)).map((row) => row.number),
      score: sides.map(([member = seat]) => countOf(titles ?? totals, member)),
    };
  }
}
