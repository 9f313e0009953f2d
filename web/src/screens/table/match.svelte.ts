import type { Event, Frame, Move, Room, Scene, Seat, SheetRow, TableRequest } from '../../engine/types';
import type { Snapshot, Table } from '../../hosts/host';
import { type Beat, endsTrick } from '../../board/beat';
import { beatsOf, restingBeat, resultBeat } from '../../board/beats';
import { selfPlayingCard } from '../../board/last-card';
import type { People } from '../../board/people';
import { Stage } from '../../board/stage.svelte';
import { markSeen, seenAt } from '../../store/matches';
import { attempt } from '../../ui/attempt.svelte';
import { withDecision } from './decision';
import { Sender } from './sender.svelte';
import { isChoiceOf } from './turn-events';

/** Frames that come closer together than this are one backlog, as after a lost connection. */
const BACKLOG_GAP_MS = 500;

/** What a match needs of the table that it is played at. */
interface Venue {
  readonly id: string;
  readonly table: Table;
  readonly people: People | null;
  readonly room: Room | null;
  readonly connected: boolean | null;
  /** Catches up with any update that may have been lost. */
  resync(): void;
}

/** The game at a table: how it stands, how much of that has been shown, and the player's moves. */
export class Match {
  readonly stage = new Stage();
  /** The game as it stands, which the stage may not have reached yet. */
  latest: Scene | null = $state.raw(null);
  sheet: SheetRow[] = $state.raw([]);
  /** Whether the viewer has made a move in the hand in play. */
  hasActed = $state(false);

  #version = $state(0);
  readonly #sender = new Sender(() => this.venue.resync());
  /** The hand whose remaining cards the engine plays for the viewer. */
  #skippedHand: number | null = $state(null);
  #resultsSeen: number | undefined;
  /** When a frame was last jumped over because the stage had fallen behind. */
  #jumpedAt = -Infinity;
  /** The version at which the last card played itself. A refusal leaves it to the player. */
  #autoPlayedAt: number | null = $state(null);

  constructor(private readonly venue: Venue) {}

  get version(): number {
    return this.#version;
  }

  set version(version: number) {
    if (version !== this.#version) this.#sender.settle();
    this.#version = version;
  }

  /** Whether the table shows the game as it stands, and a request could be sent. */
  get #isReady(): boolean {
    return this.stage.settled && this.#maySend;
  }

  get #maySend(): boolean {
    const { connected, room } = this.venue;
    return connected === true && !room?.over && !this.#sender.isBusy && !this.isSkipping;
  }

  get isSkipping(): boolean {
    return this.#skippedHand === this.latest?.hand_number;
  }

  get mayMove(): boolean {
    return this.#isReady && !this.lastCard;
  }

  /** From when the bots have answered his card, while that is still being shown, until he plays another. */
  get mayTakeBack(): boolean {
    const { latest, stage } = this;
    if (latest?.handover) return this.#isReady && latest.handover.can_take_back;
    const isHisTurn = latest?.legal.length && latest.hand_number === stage.beat?.scene.hand_number;
    return Boolean(isHisTurn) && this.hasActed && this.#maySend;
  }

  /** The player's last card, when it is about to play itself. */
  get lastCard(): Move | null {
    return this.#isReady && this.#autoPlayedAt !== this.#version ? selfPlayingCard(this.latest) : null;
  }

  playLastCard(): void {
    const card = this.lastCard;
    if (!card) return;
    this.#autoPlayedAt = this.#version;
    void this.move(card);
  }

  move(move: Move): Promise<void> {
    return this.#send({ type: 'move', version: this.version, move });
  }

  takeBack(): Promise<void> {
    return this.#send({ type: 'take-back', version: this.version });
  }

  playOn(): Promise<void> {
    return this.#send({ type: 'play-on', version: this.version });
  }

  #send(request: TableRequest): Promise<void> {
    return this.#sender.send(() => this.venue.table.ask(request));
  }

  /** Leaves the viewer's remaining cards of a decided hand to the engine, and shows only the result. */
  skip(hand: number): Promise<boolean> {
    return attempt(async () => {
      // Set at once, because the first of those cards can arrive before the answer does.
      this.#skippedHand = hand;
      // The engine may have finished the hand while the stage was still showing it.
      const result = this.stage.pending.findIndex(({ ended }) => ended);
      if (result >= 0) this.stage.cutTo(this.stage.pending.slice(result));
      else if (this.latest) this.stage.cutTo([restingBeat(this.latest)]);
      await this.venue.table.ask({ type: 'skip', hand }).catch((error: unknown) => {
        this.#skippedHand = null;
        throw error;
      });
    });
  }

  stop(): void {
    this.#sender.settle();
    this.stage.stop();
  }

  restart({ room, version, sheet, scene, events }: Snapshot): void {
    const isFirstSight = !this.latest;
    [this.version, this.sheet, this.latest] = [version, sheet, scene];
    if (!scene) return;
    this.hasActed = this.#includesOwnChoice(events, scene);
    const ownSeats = this.#ownSeats(scene);
    const isSkipping = room.seats.some(({ seat, skipping }) => skipping && ownSeats.includes(seat));
    this.#skippedHand = isSkipping ? scene.hand_number : null;
    // Bots start before the page has connected, and the opening of a hand should still be seen.
    const isOpening = isFirstSight && ownSeats.length && !this.hasActed;
    const present = isOpening
      ? beatsOf({ dealt: true, events, scene, ended: null }, null, this.#who)
      : [restingBeat(scene)];
    this.stage.jumpTo([...this.#missedResult(scene), ...present]);
  }

  /** Notes that the results of so many hands need not be shown again on this device. */
  sawResults(hands: number): void {
    this.#resultsSeen = hands;
    markSeen(this.venue.id, { results: hands });
  }

  follow(frame: Frame): void {
    const before = this.latest;
    this.latest = frame.scene;
    this.version = frame.version;
    this.hasActed = !frame.dealt && (this.hasActed || this.#includesOwnChoice(frame.events, frame.scene));
    if (frame.ended) this.sheet = [...this.sheet.slice(0, frame.ended.row.number - 1), frame.ended.row];

    const played = beatsOf(frame, before, this.#who);
    const beats = before?.decided ? played : withDecision(played, frame.scene, this.#who);
    const isBehind = this.#isBehind(beats);
    // What follows a result waits until that is dismissed, so it is no part of the backlog.
    this.#jumpedAt = isBehind && !frame.ended ? performance.now() : -Infinity;
    if (isBehind || this.isSkipping) this.stage.jumpTo(beats.slice(-1));
    else this.stage.add(beats);
  }

  /** The seats that are played from this device. */
  #ownSeats({ seat }: Scene): Seat[] {
    const { room } = this.venue;
    if (room?.pass_and_play) return room.seats.flatMap(({ seat, kind }) => (kind === 'human' ? [seat] : []));
    return seat ? [seat] : [];
  }

  #includesOwnChoice(events: Event[], scene: Scene): boolean {
    return this.#ownSeats(scene).some((seat) => events.some((event) => isChoiceOf(seat, event)));
  }

  /** A player's own turn keeps him within a trick of the game, so two are a sign that he was away. */
  #isBehind(next: Beat[]): boolean {
    // On a shared device the last trick plays itself, hard upon the one before.
    if (this.venue.room?.pass_and_play) return false;
    const tricks = [...this.stage.pending, ...next].filter(endsTrick);
    return tricks.length > 1 || performance.now() - this.#jumpedAt < BACKLOG_GAP_MS;
  }

  /** The last hand's result, if the player has neither seen it nor played on. */
  #missedResult(scene: Scene): Beat[] {
    const seen = this.#resultsSeen ?? seenAt(this.venue.id).results;
    // A server that was restored from a backup may have fewer hands than were seen.
    if (seen === undefined || seen > this.sheet.length) this.sawResults(this.sheet.length);
    const row = this.sheet.at(-1);
    if (!row || row.number <= (seen ?? Infinity) || (this.hasActed && !scene.winners)) return [];
    const isOnItsWay = this.stage.pending.some(({ ended }) => ended?.row.number === row.number);
    return isOnItsWay ? [] : [resultBeat(row, scene)];
  }

  readonly #who = (): People => {
    if (!this.venue.people) throw new Error('a frame arrived before its room');
    return this.venue.people;
  };
}
