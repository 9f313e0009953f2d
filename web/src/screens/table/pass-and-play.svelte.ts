import type { Event, Live, Room, Scene, Seat } from '../../engine/types';
import { backendOf } from '../../hosts';
import type { Feed } from '../../hosts/host';
import type { Beat } from '../../board/beat';
import { forgetAnnouncements } from '../../ui/announcer.svelte';
import type { Match } from './match.svelte';
import { sinceLastChoice } from './turn-events';

interface Venue {
  readonly id: string;
  readonly room: Room | null;
  readonly match: Match;
}

/**
 * People who share this device. The stage always shows what a spectator sees. One person's cards are fetched
 * when he asks for them, laid over that, and forgotten as soon as someone else must have the device.
 */
export class PassAndPlay {
  /** What the person who has asked for his cards knows. */
  #own: { scene: Scene; events: Event[] } | null = $state.raw(null);
  #lastHolder: Seat | null = $state(null);
  #feed: Feed | undefined;

  constructor(private readonly venue: Venue) {}

  /** The person whose cards are showing. */
  get holder(): Seat | null {
    return this.#own?.scene.seat ?? null;
  }

  /** Whom the cover names. A hand's result comes before the next hand's first player. */
  get next(): Seat | null {
    const { latest, stage } = this.venue.match;
    const isShown = stage.beat?.scene.hand_number === latest?.hand_number;
    return (isShown && latest?.handover?.to) || null;
  }

  /** The table turns only when it is at rest. */
  get bottom(): Seat | null {
    return this.holder ?? (this.venue.match.stage.settled ? this.next : null) ?? this.#lastHolder;
  }

  /** A person's token is his seat's letter. What all have agreed on is asked in the first one's name. */
  get token(): string | null {
    const { room } = this.venue;
    return room?.pass_and_play ? (this.holder ?? room.host) : null;
  }

  get sinceHoldersTurn(): Event[] {
    return this.#own && this.holder ? sinceLastChoice(this.holder, this.#own.events) : [];
  }

  /** `beat` as the holder sees it. */
  withCards(beat: Beat): Beat {
    if (!this.#own) return beat;
    const { seat, hand, barred, shown, handover } = this.#own.scene;
    // A last card is not asked for.
    const legal = handover?.to ? this.#own.scene.legal : [];
    return { ...beat, scene: { ...beat.scene, seat, hand, legal, barred, shown } };
  }

  uncover(): void {
    const { next, venue } = this;
    if (!next || this.#feed) return;
    this.#feed = backendOf(venue.id)
      .table(venue.id, next)
      .follow({ update: (update) => this.#receive(update), connected() {}, ended: () => this.cover() });
  }

  cover(): void {
    if (!this.#feed) return;
    this.#feed.close();
    [this.#feed, this.#own] = [undefined, null];
    forgetAnnouncements();
  }

  #receive(update: Live): void {
    if (update.type === 'snapshot' && update.scene) this.#see(update.scene, update.events);
    if (update.type === 'frame')
      this.#see(update.frame.scene, [...(this.#own?.events ?? []), ...update.frame.events]);
  }

  #see(scene: Scene, events: Event[]): void {
    const isStillHis = scene.turn && (scene.handover?.to ?? scene.seat) === scene.seat;
    if (!isStillHis) return this.cover();
    [this.#own, this.#lastHolder] = [{ scene, events }, scene.seat];
  }
}
