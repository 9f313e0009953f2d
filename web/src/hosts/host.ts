/** What the client asks of whatever runs the engine. Every promise here rejects with a `BackendError`. */
import type {
  AskReplay,
  AskReview,
  AskTrick,
  Catalogue,
  Course,
  Created,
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
  TableHint,
  TrickScene,
  TableRequest,
  Verdict,
} from '../engine/types';

export interface Backend {
  /** The games and the bots' levels. */
  catalogue(): Promise<Catalogue>;
  /** The ranking and the chapters of a rule set, under these house rules. */
  rulebook(rules: Rules): Promise<Rulebook>;
  /** Who is winning a trick of real cards, and why. */
  trick(trick: AskTrick): Promise<TrickScene>;
  scorePad(pad: Pad): Promise<PadScore>;
  createTable(table: NewTable): Promise<Pick<Created, 'id' | 'token'>>;
  /** A table as the holder of `token` may use it, or a spectator if that is null. */
  table(id: string, token: string | null): Table;

  courses(): Promise<Course[]>;
  lesson(id: string): Promise<LessonQuestion>;
  answerLesson(id: string, move: Move): Promise<LessonAnswer>;
  /** `today` is the player's own date, in days since 1970. */
  puzzles(today: number): Promise<PuzzleList>;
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

/** A change resolves once it is accepted. Its effect reaches those who follow the table. */
export interface Table {
  /** Gives `listener` a snapshot, and then every change. */
  follow(listener: Listener): Feed;
  room(): Promise<Room>;
  /** The finished hands, as the text of a record. */
  record(): Promise<string>;
  /** A finished hand, with everyone's cards. */
  openHand(number: number): Promise<OpenHand>;
  /** Like `judge`, it marks the move as helped in the table's log. */
  hint(): Promise<TableHint>;
  /** What a review would say of a move that has not been made. Absent where that would cost a server. */
  judge?(version: number, move: Move): Promise<Verdict>;

  /** Gives the room as it then stands. */
  ask(request: TableRequest): Promise<Room>;
  /** Gives the id of the match that is in play, or of a new one. The same token holds any seat there. */
  rematch(): Promise<string>;
  delete(): Promise<void>;
  /** The room of the latest match that the same people have gone on to. Absent on a device, like the next. */
  latestRoom?(): Promise<Room>;
  /** Absent where nobody else can come to the table. */
  invitation?(): Promise<Invitation>;
}

export type Snapshot = Extract<Live, { type: 'snapshot' }>;

export interface Listener {
  update(update: Live): void;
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
