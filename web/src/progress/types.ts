/** The forms of crates/coach/src/progress. They belong to no route, so they are not generated. */
import type { Decision, Game, Review, Scene, Seat, Setup } from '../api/types';

type Unit = Review['unit'];
type Habit = NonNullable<Decision['habit']>;

export interface Estimate {
  mean: number;
  margin: number;
}

export interface JudgedHand {
  choices: number;
  loss: number;
  worth: number;
  result: number;
  mistakes: { move: number; habit: Habit | null; loss: number }[];
}

export interface ProgressReport {
  unit: Unit;
  hands: number;
  hands_needed: number;
  trend: 'too-few-hands' | 'better' | 'no-clear-change' | 'worse';
  periods: { until: number; loss: Estimate }[];
  levels: { level: string; loss: Estimate }[];
  worth: number;
  result: number;
  surplus: Estimate | null;
  habits: { habit: Habit; times: number; loss: number }[];
}

export interface MatchReport {
  unit: Unit;
  choices: number;
  sound_choices: number;
  worth: number;
  usual_worth: number;
}

export interface DrillQuestion {
  setup: Setup;
  scene: Scene;
}

export interface DrillAnswer {
  unit: Unit;
  decision: Decision;
  streak: number;
  due: number | null;
}

type HandOfRecord = { record: string; hand: number };

/** A move of a hand. */
export interface Position {
  hand: HandOfRecord;
  number: number;
}

export interface ProgressCalls {
  /** Also gives the record as far as that hand, for its drills. */
  judgeHand(args: { hand: HandOfRecord; seat: Seat; aided: number[] }): [JudgedHand | null, string];
  progress(args: { game: Game; hands: JudgedHand[] }): ProgressReport;
  matchReport(args: { game: Game; hands: JudgedHand[] }): MatchReport;
  drill(args: Position): DrillQuestion;
  answerDrill(args: Position & { choice: string; streak: number }): DrillAnswer;
}
