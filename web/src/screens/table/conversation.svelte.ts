import type { ChatLine, Room, Seat } from '../../engine/types';
import type { Table } from '../../hosts/host';
import { hasCode } from '../../engine/error';
import { markSeen, seenAt } from '../../store/matches';
import { announce } from '../../ui/announcer.svelte';
import { showFailure } from '../../ui/attempt.svelte';
import { nameOf } from './person';

const LINES_KEPT = 200;

interface Venue {
  readonly id: string;
  readonly table: Table;
  readonly room: Room | null;
}

/** What has been said at a table, how much of it has been read, and what the player is saying. */
export class Conversation {
  /** Each with its number among all the lines of the table and the matches before it, from 1. */
  lines: (ChatLine & { number: number })[] = $state.raw([]);
  /** The newest line, until it has been shown in passing. */
  overheard: ChatLine | null = $state.raw(null);
  draft = $state('');
  /** Lines on their way, oldest first. The table says a line with an `id` once, however often it is sent. */
  outbox: { text: string; id: number }[] = $state.raw([]);
  /** Whether the first of them has had no answer. It may have arrived all the same. */
  isUnanswered = $state(false);

  #said = 0;
  #isSending = false;

  readonly unread: number = $derived(this.lines.filter(({ number }) => number > this.lastRead).length);

  constructor(private readonly venue: Venue) {}

  /** What this device has noted here, or else at the latest of the same people's earlier tables. */
  #noted<Field extends 'lines' | 'muted'>(field: Field): ReturnType<typeof seenAt>[Field] {
    const tables = [this.venue.id, ...(this.venue.room?.follows ?? [])];
    return tables.map((id) => seenAt(id)[field]).find((noted) => noted !== undefined);
  }

  /** The number of the last line that has been read on this device, in any tab. */
  get lastRead(): number {
    return this.#noted('lines') ?? 0;
  }

  get isMuted(): boolean {
    return this.#noted('muted') ?? false;
  }

  mute(muted: boolean): void {
    markSeen(this.venue.id, { muted });
  }

  restart(lines: ChatLine[], said: number): void {
    this.#said = said;
    this.lines = lines.map((line, index) => ({ ...line, number: said - lines.length + index + 1 }));
    // A server that was restored from a backup may have fewer lines than were read.
    markSeen(this.venue.id, { lines: Math.min(this.lastRead, said), muted: this.isMuted });
    this.#takeOut(lines);
  }

  hear(line: ChatLine, you: Seat | null): void {
    this.lines = [...this.lines.slice(1 - LINES_KEPT), { ...line, number: ++this.#said }];
    if (line.seat === you) {
      this.#takeOut([line]);
      return this.readAll();
    }
    if (this.isMuted) return;
    this.overheard = line;
    announce(`${nameOf(line.name, line.seat)}: ${line.text}`);
  }

  readAll(): void {
    this.overheard = null;
    markSeen(this.venue.id, { lines: this.#said });
  }

  sendDraft(): void {
    const [text, id] = [this.draft.trim(), Math.floor(Math.random() * 2 ** 31)];
    this.draft = '';
    if (text) this.outbox = [...this.outbox, { text, id }];
    void this.sendOutbox();
  }

  async sendOutbox(): Promise<void> {
    const [line] = this.outbox;
    if (!line || this.#isSending) return;
    [this.#isSending, this.isUnanswered] = [true, false];
    const failure = await this.venue.table.ask({ type: 'say', ...line }).then(
      () => null,
      (error: unknown) => error,
    );
    if (line !== this.outbox[0]) return;
    this.#isSending = false;
    if (!failure) return;
    if (hasCode(failure, 'offline')) {
      this.isUnanswered = true;
    } else {
      // A line that was refused goes back to be mended, with those behind it.
      [this.draft, this.outbox] = [[...this.outbox.map(({ text }) => text), this.draft].join(' ').trim(), []];
      showFailure(failure);
    }
  }

  /** A line has arrived when it comes back, even if the answer to its request was lost. */
  #takeOut(heard: ChatLine[]): void {
    const [first, ...rest] = this.outbox;
    if (!first || heard.every(({ id }) => id !== first.id)) return;
    [this.outbox, this.isUnanswered, this.#isSending] = [rest, false, false];
    void this.sendOutbox();
  }
}
