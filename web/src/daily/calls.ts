/** The engine's calls about sets of five deals, which only the device answers. */
import type { Card, Frame, Game, Move, Seat, Setup, TrickScene } from '../api/types';
import { engine } from '../backend/device/engine';
import type { Day } from './days';

export const HANDS = 5;
export const GAMES: Game[] = ['alkort', 'treikort'];

/** `play` is the engine's text for all that has been played of the set. */
export interface SavedPlay {
  id: string;
  play: string;
}

export interface SetEntry {
  id: string;
  game: Game;
  day: Day | null;
  begun: Day;
  finished_hands: number;
}

export interface Turn {
  saved: SavedPlay;
  setup: Setup;
  hand: number;
  frames: Frame[];
}

export interface HandResult {
  score: number;
  taken: number;
  won: boolean | null;
  tricks: TrickScene[];
  parting: { trick: number; seat: Seat; viewers: Card; card: Card } | null;
}

export interface Column {
  /** Null for the expert. */
  name: string | null;
  total: number;
  hands: HandResult[];
  challenge: string | null;
  bots_changed: boolean;
}

export interface Comparison {
  setup: Setup;
  seat: Seat;
  day: Day | null;
  /** The viewer, and then those whom he is compared with. */
  columns: [Column, Column, ...Column[]];
  records: string[];
}

export interface Invitation {
  saved: SavedPlay;
  game: Game;
  day: Day | null;
  sender: string;
  challenger: string | null;
  bots_changed: boolean;
}

interface Calls {
  calendar(args: { plays: string[]; today: Day }): { streak: number; sets: SetEntry[] };
  begin(args: { game: Game; day: Day | null; today: Day }): SavedPlay;
  /** Null once all five hands are finished. */
  advance(args: { play: string; choice: Move | null }): Turn | null;
  compare(args: { play: string; name: string; links: string[] }): Comparison;
  writeLink(args: { play: string; name: string; answering: string | null }): string;
  openLink(args: { link: string; today: Day }): Invitation;
  compareInLink(link: string): Comparison;
}

export const ask = <Name extends keyof Calls>(name: Name, args: Parameters<Calls[Name]>[0]) =>
  engine.coach('daily', { [name]: args }) as Promise<ReturnType<Calls[Name]>>;
