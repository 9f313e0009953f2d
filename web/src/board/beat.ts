import type { Card, Move, OpenHand, Scene, Seat } from '../engine/types';
import type { Sound } from '../ui/sound';
import type { Words } from '../ui/words';

/** A card on the cloth in front of a seat. */
export interface Laid {
  key: string;
  seat: Seat;
  /** Null when face down. */
  card: Card | null;
  /** The seat that it comes from; null for the stock. */
  from: Seat | null;
  /** Where it goes when it leaves the cloth. */
  to: Seat | null;
}

/** Something announced in the middle of the table. */
export interface Banner {
  title: Words;
  /** The seat that the lot points at. */
  seat?: Seat;
  cards?: Card[];
}

export type Ended = Pick<OpenHand, 'row'> & Partial<OpenHand>;

/** One moment of play as it is shown. The engine moves at once; beats give the eye time to follow. */
export interface Beat {
  scene: Scene;
  laid: Laid[];
  /** Whose laid card is marked as winning. */
  marked: Seat | null;
  /** Shown under the table and read aloud. */
  caption?: Words;
  /** Only read aloud, because the eye sees it anyway. */
  aside?: Words | undefined;
  /** Colours the caption of an answer. */
  tone?: 'right' | 'wrong';
  /** Every seat's cards, where hands are open. */
  open?: Record<string, Card[]> | undefined;
  banner?: Banner;
  sound?: Sound;
  /** Milliseconds at normal speed before the next beat. */
  hold: number;
  /** Whether a player who has asked to set the pace dismisses this beat himself. */
  notable?: boolean;
  /** It stays until it is dismissed, at every speed. */
  waits?: boolean;
  /** The hand that this beat ends, with its cards if they are known. It stays until it is dismissed. */
  ended?: Ended;
}

export const endsTrick = ({ sound }: Beat): boolean => sound === 'trick';

/** A way round the rest of the play, which stays on offer beside the moves. */
export interface Shortcut {
  /** Said before each prompt. */
  why: string;
  label: string;
  run: () => unknown;
}

/** The one button that takes things on from here. */
export interface Proceed {
  label: string;
  run: () => unknown;
  /** What it acts on, where one label serves several things in a row. */
  subject?: unknown;
  /** Offered but not urged: it is not highlighted, and does not take the focus. */
  optional?: boolean;
}

/** Said in place of the usual prompt. */
export interface Advice {
  words: Words;
  /** Its card is raised. */
  move?: Move;
  /** What each card is worth. */
  figures?: Record<Card, string>;
}
