import type { Live, Room, SeatInfo, Summary } from '../../engine/types';
import { backendOf } from '../../hosts';
import type { Feed, Table } from '../../hosts/host';
import { People } from '../../board/people';
import { isDeviceTable } from '../../store/ids';
import { giveUpSeat, takeSeat, tokenFor } from '../../store/matches';
import { judgeLater } from '../progress/judge';
import { noteMissing, noteSummary, watchTurns } from '../turns/turns';
import { Conversation } from './conversation.svelte';
import { Entrance } from './entrance.svelte';
import { Match } from './match.svelte';
import { PassAndPlay } from './pass-and-play.svelte';
import { personIn } from './person';
import { Rematch } from './rematch.svelte';

/** Nobody is away from an unhurried table, so it does not show who is connected. */
const seatsShown = ({ seats, unhurried }: Room): Partial<SeatInfo>[] =>
  unhurried ? seats.map((info) => ({ ...info, connected: undefined })) : seats;

/** One table as this browser knows it: the connection and the room, with the match and the chat. */
export class Session {
  readonly match: Match = new Match(this);
  readonly chat: Conversation = new Conversation(this);
  readonly entrance: Entrance = new Entrance(this);
  readonly rematch: Rematch = new Rematch(this);
  readonly passAndPlay: PassAndPlay = new PassAndPlay(this);
  room: Room | null = $state.raw(null);
  /** How the match stands for the viewer. Null for a spectator. */
  summary: Summary | null = $state.raw(null);
  /** Null until the first attempt to connect has an outcome. */
  connected: boolean | null = $state(null);
  /** Why the table or the seat is gone. */
  gone: string | null = $state(null);

  #token: string | null = null;
  #feed: Feed | undefined;

  readonly #bottom: Room['you'] = $derived(this.room?.pass_and_play ? this.passAndPlay.bottom : this.#viewer);
  readonly people: People | null = $derived(
    this.room && new People(this.room.setup, this.#viewer, seatsShown(this.room), this.#bottom),
  );

  constructor(readonly id: string) {}

  /** A latecomer has a seat in the room, but watches until the next deal. */
  get #viewer(): Room['you'] {
    if (this.room?.pass_and_play) return this.passAndPlay.holder;
    return this.match.latest ? this.match.latest.seat : (this.room?.you ?? null);
  }

  /** Whether anyone plays at this device. */
  get isPlayer(): boolean {
    return Boolean(this.room?.you || this.room?.pass_and_play);
  }

  get isHost(): boolean {
    return this.isPlayer && (this.room?.pass_and_play || this.room?.you === this.room?.host);
  }

  /** Whether anyone plays at another device. */
  get hasOtherPeople(): boolean {
    const { seats = [], you, pass_and_play } = this.room ?? {};
    return !pass_and_play && seats.some((info) => personIn(info) !== null && info.seat !== you);
  }

  get token(): string | null {
    return this.#token;
  }

  get table(): Table {
    return backendOf(this.id).table(this.id, this.passAndPlay.token ?? this.#token);
  }

  /** Connects with whatever seat this device holds now. */
  open(): void {
    this.close();
    this.gone = null;
    this.#token = tokenFor(this.id);
    if (this.#token && !isDeviceTable(this.id)) watchTurns();
    this.#feed = backendOf(this.id)
      .table(this.id, this.#token)
      .follow({
        update: (update) => this.#receive(update),
        connected: (connected) => {
          const isBack = connected && this.connected === false;
          this.connected = connected;
          if (isBack) void this.chat.sendOutbox();
        },
        ended: (code) => {
          // A table may be unknown only because the server was started on another database.
          if (code === 'bad-token') void this.#loseSeat();
          else this.gone = code;
          if (code === 'unknown-table' && this.#token && !isDeviceTable(this.id)) void noteMissing(this.id);
        },
      });
  }

  close(): void {
    this.#feed?.close();
    this.passAndPlay.cover();
    this.rematch.stop();
    this.match.stop();
  }

  resync(): void {
    this.#feed?.resync();
  }

  async enter(token: string): Promise<void> {
    await takeSeat(this.id, token);
    if (this.#token !== token) this.open();
  }

  #receive(update: Live): void {
    switch (update.type) {
      case 'snapshot':
        this.#see(update.room, update.seq, true);
        this.chat.restart(update.chat, update.lines_said);
        this.match.restart(update);
        return void this.#note(update.summary ?? null);
      case 'frame':
        if (update.room) this.#see(update.room, update.seq);
        this.match.follow(update.frame);
        return void this.#note(update.summary ?? null);
      case 'room':
        this.#see(update.room, update.seq);
        this.match.version = update.version;
        return void this.#note(update.summary ?? null);
      case 'chat':
        return this.chat.hear(update.line, this.room?.you ?? null);
    }
  }

  #see(room: Room, seq: number, isSnapshot = false): void {
    this.room = room;
    if (!this.#token) void this.entrance.watch(room, seq, isSnapshot);
    this.rematch.watch(room);
  }

  /** After an import the device may hold another seat here. */
  async #loseSeat(): Promise<void> {
    const token = this.#token;
    if (token) await Promise.all([this.entrance.keep(token), giveUpSeat(this.id, token)]);
    if (tokenFor(this.id)) this.open();
    else this.gone = 'bad-token';
  }

  async #note(summary: Summary | null): Promise<void> {
    const hasHandEnded = summary?.finished_hands !== this.summary?.finished_hands;
    this.summary = summary;
    if (!summary) return;
    // The device lists its own matches as it stores their moves.
    if (!isDeviceTable(this.id)) await noteSummary(this.id, summary);
    if (hasHandEnded) judgeLater(this.id);
  }
}
