/** The calls that crates/device answers: what each takes, and what it gives. */
import type {
  AskTrick,
  Catalogue,
  Course,
  LessonAnswer,
  LessonQuestion,
  Move,
  NewTable,
  OpenHand,
  Pad,
  PadScore,
  PuzzleAttempt,
  PuzzleList,
  Replay,
  Review,
  Rulebook,
  Rules,
  Seat,
  TableHint,
  TrickScene,
} from '../../api/types';
import type { Entry } from '../../device/logs';
import type { ProgressCalls } from '../../progress/types';
import type { Snapshot, Update, Verdict } from '../backend';

/** What a request did to a table. `entry` is stored before `messages` are shown. */
export interface Changed {
  entry: Entry;
  messages: Update[];
}

export type PlayerRequest =
  | { move: { version: number; choice: Move } }
  | { takeBack: { version: number } }
  | { skip: { hand: number } }
  | { allowHints: boolean };

type Nothing = Record<string, never>;
type HandOfRecord = { record: string; hand: number };

interface CoachCalls extends ProgressCalls {
  rulebook(args: Rules): Rulebook;
  trick(args: AskTrick): TrickScene;
  scorePad(args: Pad): PadScore;
  courses(args: Nothing): Course[];
  lesson(args: { id: string }): LessonQuestion;
  answerLesson(args: { id: string; choice: Move }): LessonAnswer;
  /** `daily/calls.ts` has the types. */
  daily(args: object): unknown;
  excerpt(args: HandOfRecord): HandOfRecord;
  puzzles(args: Nothing): PuzzleList;
  playPuzzle(args: { id: string; moves: Move[] }): PuzzleAttempt;
  replay(args: { hand: HandOfRecord; seat?: Seat | null }): Replay;
  review(args: { hand: HandOfRecord; seat: Seat }): Review;
  judge(args: { view: object; choice: Move }): Verdict;
}

interface TableCalls {
  catalogue(args: Nothing): Catalogue;
  createTable(args: NewTable): { seat: Seat; entry: Entry };
  loadTable(args: { id: string; log: Entry[] }): null;
  closeTable(args: { id: string }): null;
  catchUp(args: { id: string; log: Entry[] }): Update[];
  ask(args: { id: string; request: PlayerRequest }): Changed | null;
  moveBot(args: { id: string }): Changed | null;
  snapshot(args: { id: string }): Snapshot;
  /** As the bot protocol has it. The page only hands it on to `judge`. */
  view(args: { id: string }): { version: number; view: object };
  record(args: { id: string }): string;
  openHand(args: { id: string; number: number }): OpenHand;
  hint(args: { id: string }): TableHint;
  rematch(args: { id: string }): Entry;
}

export type Part = 'table' | 'coach';
export type TableCall = keyof TableCalls;
export type CoachCall = keyof CoachCalls;

type Calls = TableCalls & CoachCalls;
export type ArgsOf<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type AnswerOf<Name extends keyof Calls> = ReturnType<Calls[Name]>;
