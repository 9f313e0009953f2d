import type { ChatLine, Event, Frame, Move, Room, Scene, Seat, SheetRow } from '../api/types';
import { backendOf } from '../backend';
import type { Company, Feed, Table, Update } from '../backend/backend';
import { hasCode } from '../backend/error';
import { beatsOf, restingBeat } from '../board/beats';
import { People } from '../board/people';
import { Stage } from '../board/stage.svelte';
import { forget, remember, tokenFor } from '../device/matches';
import { settings } from '../device/settings.svelte';
import { announce } from '../ui/announcer.svelte';
import { attempt } from '../ui/attempt.svelte';

const CHAT_KEPT = 200;
const OVERHEARD_MS = 6_000;
const OWN_CHOICES = ['play', 'pass', 'exchange', 'give-back'];
/** Another tab moved first, or the link is down: the live feed shows either better than an error would. */
const SHOWN_BY_THE_FEED = ['stale-version', 'offline'];

function includesOwnChoice(events: Event[], { seat }: Scene): boolean {
  return events.some((event) =>
    event.type === 'give-highest'
      ? event.to === seat
      : event.seat === seat && OWN_CHOICES.includes(event.type),
  );
}

/** One table as this browser knows it, kept up to date for as long as it is open. */
export class Session {
  readonly stage = new Stage();
  room: Room | null = $state.raw(null);
  /** The game as it stands, which the stage may not have reached yet. */
  latest: Scene | null = $state.raw(null);
  sheet: SheetRow[] = $state.raw([]);
  chat: ChatLine[] = $state.raw([]);
  unread = $state(0);
  /** The newest line of chat, for a few seconds. */
  overheard: ChatLine | null = $state.raw(null);
  /** Null until the first attempt to connect has an outcome. */
  connected: boolean | null = $state(null);
  /** Why the table or the seat is gone. */
  gone: string | null = $state(null);
  version = $state(0);
  /** Whether the viewer has made a move in the hand in play. */
  hasActed = $state(false);

  /** The version at which a move was sent that has not come back as a frame. */
  #sentAt: number | null = $state(null);
  #token: string | null = null;
  #feed: Feed | undefined;

  readonly people: People | null = $derived(
    this.room && new People(this.room.setup, this.#viewer, this.room.seats),
  );

  constructor(readonly id: string) {}

  /** A latecomer has a seat in the room, but watches until the next deal. */
  get #viewer(): Room['you'] {
    return this.latest ? this.latest.seat : (this.room?.you ?? null);
  }

  get mayMove(): boolean {
    return this.stage.settled && this.connected === true && this.#sentAt !== this.version;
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
    this.stage.stop();
  }

  async move(move: Move): Promise<void> {
    const version = (this.#sentAt = this.version);
    await attempt(() =>
      this.table.move(version, move).catch((error: unknown) => {
        this.#sentAt = null;
        this.#feed?.resync();
        if (!hasCode(error, ...SHOWN_BY_THE_FEED)) throw error;
      }),
    );
  }

  join(seat: Seat): Promise<boolean> {
    return attempt(async () => {
      const { token } = await this.company.join(settings.name.trim(), seat);
      remember(this.id, { token });
      this.open();
    });
  }

  #receive(message: Update): void {
    switch (message.type) {
      case 'snapshot':
        return this.#restart(message);
      case 'frame':
        return this.#follow(message.frame);
      case 'room':
        this.room = message.room;
        this.version = message.version;
        return this.#remember();
      case 'chat':
        this.chat = [...this.chat.slice(1 - CHAT_KEPT), message.line];
        if (settings.chatMuted || message.line.seat === this.room?.you) return;
        this.unread++;
        this.overheard = message.line;
        setTimeout(() => this.overheard === message.line && (this.overheard = null), OVERHEARD_MS);
        return announce(`${message.line.name}: ${message.line.text}`);
    }
  }

  #restart({ room, version, sheet, chat, scene, events }: Extract<Update, { type: 'snapshot' }>): void {
    const isFirstSight = !this.latest;
    Object.assign(this, { room, version, sheet, chat, latest: scene });
    this.#remember();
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

  #follow(frame: Frame): void {
    const before = this.latest;
    this.latest = frame.scene;
    this.version = frame.version;
    this.hasActed = !frame.dealt && (this.hasActed || includesOwnChoice(frame.events, frame.scene));
    if (frame.ended) this.sheet = [...this.sheet.slice(0, frame.ended.row.number - 1), frame.ended.row];
    if (frame.ended || frame.dealt) this.#remember();
    this.stage.add(beatsOf(frame, before, this.#who));
  }

  readonly #who = (): People => {
    if (!this.people) throw new Error('a frame arrived before its room');
    return this.people;
  };

  #remember(): void {
    const { room, latest } = this;
    if (!room?.you || !tokenFor(this.id)) return;
    const others = room.seats.filter(({ seat, kind }) => kind === 'human' && seat !== room.you);
    remember(this.id, {
      game: room.setup.game,
      hand: latest?.hand_number ?? 0,
      friends: others.map(({ seat }) => this.#who().name(seat)),
      outcome: latest?.winners ? (latest.winners.includes(room.you) ? 'won' : 'lost') : null,
    });
  }
}
