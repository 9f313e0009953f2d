import type { ChatLine, Seat } from '../api/types';
import type { Company } from '../backend/backend';
import { hasCode } from '../backend/error';
import { mark, savedMatch } from '../device/matches';
import { settings } from '../device/settings.svelte';
import { announce } from '../ui/announcer.svelte';
import { showFailure } from '../ui/attempt.svelte';
import { nameOf } from './person';

const LINES_KEPT = 200;

interface Venue {
  readonly id: string;
  readonly company: Company;
}

/** What has been said at a table, how much of it has been read, and what the player is saying. */
export class Conversation {
  /** Each with its number among all the table's lines, from 1. */
  lines: (ChatLine & { number: number })[] = $state.raw([]);
  /** The number of the last line that has been read on this device. */
  lastRead = $state(0);
  /** The newest line, until it has been shown in passing. */
  overheard: ChatLine | null = $state.raw(null);
  draft = $state('');
  /** Lines on their way, oldest first. */
  outbox: { text: string }[] = $state.raw([]);
  /** Whether the first of them did not get through. */
  hasFailed = $state(false);

  #said = 0;
  #isSending = false;

  readonly unread: number = $derived(this.lines.filter(({ number }) => number > this.lastRead).length);

  constructor(private readonly venue: Venue) {}

  restart(lines: ChatLine[], said: number): void {
    this.#said = said;
    this.lines = lines.map((line, index) => ({ ...line, number: said - lines.length + index + 1 }));
    this.lastRead = savedMatch(this.venue.id).linesRead ?? 0;
    // A snapshot takes the place of a line that was about to come back.
    if (this.#isSending && lines.some(({ text }) => text === this.outbox[0]?.text)) this.#sent();
  }

  hear(line: ChatLine, you: Seat | null): void {
    this.lines = [...this.lines.slice(1 - LINES_KEPT), { ...line, number: ++this.#said }];
    if (line.seat === you) {
      // A line has arrived when it comes back, even if the answer to its request was lost.
      if (line.text === this.outbox[0]?.text) this.#sent();
      return this.readAll();
    }
    if (settings.chatMuted) return;
    this.overheard = line;
    announce(`${nameOf(line.name, line.seat)}: ${line.text}`);
  }

  readAll(): void {
    this.lastRead = this.#said;
    this.overheard = null;
    mark(this.venue.id, { linesRead: this.#said });
  }

  sendDraft(): void {
    const text = this.draft.trim();
    this.draft = '';
    if (text) this.outbox = [...this.outbox, { text }];
    void this.sendOutbox();
  }

  async sendOutbox(): Promise<void> {
    const [line] = this.outbox;
    if (!line || this.#isSending) return;
    [this.#isSending, this.hasFailed] = [true, false];
    const failure = await this.venue.company.say(line.text).catch((error: unknown) => error);
    if (!failure || line !== this.outbox[0]) return;
    this.#isSending = false;
    if (hasCode(failure, 'offline')) {
      this.hasFailed = true;
    } else {
      // A line that was refused goes back to be mended, with those behind it.
      [this.draft, this.outbox] = [[...this.outbox.map(({ text }) => text), this.draft].join(' ').trim(), []];
      showFailure(failure);
    }
  }

  #sent(): void {
    [this.outbox, this.hasFailed, this.#isSending] = [this.outbox.slice(1), false, false];
    void this.sendOutbox();
  }
}
