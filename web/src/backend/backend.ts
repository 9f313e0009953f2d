/** What the client asks of whatever runs the engine. Every promise here rejects with a `BackendError`. */
import type {
  AskReplay,
  AskReview,
  AskTrick,
  Catalogue,
  Course,
  Created,
  Decision,
  Invitation,
  LessonAnswer,
  LessonQuestion,
  Live,
  Move,
  NewTable,
  OpenHand,
  Pad,
  PadScore,
  PuzzleAttempt,
  PuzzleList,
  Replay,
  Review,
  Room,
  Rulebook,
  Rules,
  Seat,
  TableHint,
  TrickScene,
  TableSettings,
} from '../api/types';

export interface Backend {
  /** The games and the bots' levels. */
  catalogue(): Promise<Catalogue>;
  /** The ranking and the chapters of a rule set, under these house rules. */
  rulebook(rules: Rules): Promise<Rulebook>;
  /** Who is winning a trick of real cards, and why. */
  trick(trick: AskTrick): Promise<TrickScene>;
  scorePad(pad: Pad): Promise<PadScore>;
  createTable(table: NewTable): Promise<Created>;
  /** A table as the holder of `token` may use it, or a spectator if that is null. */
  table(id: string, token: string | null): Table;

  courses(): Promise<Course[]>;
  lesson(id: string): Promise<LessonQuestion>;
  answerLesson(id: string, move: Move): Promise<LessonAnswer>;
  puzzles(): Promise<PuzzleList>;
  /** How a puzzle stands after the player's own `moves`. */
  playPuzzle(id: string, moves: Move[]): Promise<PuzzleAttempt>;
  replay(hand: AskReplay): Promise<Replay>;
  review(hand: AskReview, options: ReviewOptions): Promise<Review>;
}

export interface ReviewOptions {
  /** Told how much is done, from 0 to 1. */
  onProgress(share: number): void;
  /** Stops the review, which then rejects with the signal's reason. */
  signal: AbortSignal;
}

export interface Verdict {
  unit: Review['unit'];
  decision: Decision;
}

/** A change resolves once it is accepted. Its effect reaches those who follow the table. */
export interface Table {
  /** Gives `listener` a snapshot, and then every change. */
  follow(listener: Listener): Feed;
  room(): Promise<Room>;
  /** The finished hands, as the text of a record. */
  record(): Promise<string>;
  /** A finished hand, with everyone's cards. */
  openHand(number: number): Promise<OpenHand>;
  hint(): Promise<TableHint>;
  /** What a review would say of a move that has not been made. Absent where that would cost a server. */
  judge?(move: Move): Promise<Verdict>;

  /** Refused with `stale-version` unless the game is still at `version`. */
  move(version: number, move: Move): Promise<void>;
  /** Refused with `stale-version` unless the game is still at `version`. */
  takeBack(version: number): Promise<void>;
  /** Has a bot play the rest of one's cards in this hand, once its result is settled. */
  skip(hand: number): Promise<void>;
  allowHints(allowed: boolean): Promise<void>;
  /** Gives the id of the next match's table, where the same token holds the same seat. */
  rematch(): Promise<string>;
  delete(): Promise<void>;

  /** Absent where nobody else can come to the table. */
  readonly company?: Company;
}

/** What only a table with several people needs. */
export interface Company {
  invitation(): Promise<Invitation>;
  /** `token` is made up by the caller, and holds the seat from then on. A listed table can choose the seat. */
  join(name: string, seat: Seat | null, token: string): Promise<void>;
  /** Asks those at the table for a seat, which `token` holds if they grant it. */
  apply(name: string, seat: Seat, token: string): Promise<Room>;
  answer(application: number, grant: boolean): Promise<void>;
  changeSeat(seat: Seat): Promise<void>;
  /** `occupant` is `open` or a bot's level. Refused if a person has the seat. */
  setSeat(seat: Seat, occupant: string): Promise<void>;
  /** Removes the guest of that name, and keeps him out. */
  remove(seat: Seat, name: string): Promise<void>;
  configure(settings: TableSettings): Promise<void>;
  /** Fills the open seats with bots of `level`, and deals. */
  start(level: string): Promise<void>;
  leave(): Promise<void>;
  say(text: string): Promise<void>;
  /** Lets a bot play for someone who is away. */
  callStandIn(seat: Seat): Promise<void>;
  /** Takes the seat back from its stand-in. */
  reclaim(): Promise<void>;
}

export type Update = Exclude<Live, { type: 'ping' | 'closed' }>;

export type Snapshot = Extract<Live, { type: 'snapshot' }>;

export interface Listener {
  update(update: Update): void;
  /** Whether updates are getting through. Called before the first one. */
  connected(connected: boolean): void;
  /** The table or the seat is gone for good. */
  ended(code: string): void;
}

export interface Feed {
  /** Catches up with any update that may have been lost. */
  resync(): void;
  close(): void;
}
