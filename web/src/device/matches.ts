import type { Game, Seat } from '../api/types';
import { keys, load, remove, save } from './storage';

/** `over` is for a match that was neither this player's to win nor to lose. */
export type Outcome = 'won' | 'lost' | 'over';

/** A seat that this device holds, and enough about its match to list it. */
export interface SavedMatch {
  token: string;
  game?: Game;
  /** Milliseconds since 1970. */
  updated: number;
  hand?: number;
  /** The other people at the table. */
  friends?: string[];
  outcome?: Outcome | null;
  practice?: boolean;
  /** Of the bots. */
  level?: string;
  /** Points or titles, this player's side first. */
  score?: number[];
  seat?: Seat;
  /** The first hand that was played on this device, and how many hands are finished and judged. */
  firstHand?: number;
  finished?: number;
  judged?: number;
  /** The finished hands in which a stand-in moved for this player. */
  stoodIn?: number[];
  /** How many hands' results have been seen here. */
  resultsSeen?: number;
  /** The numbers of the last line of chat, and of the last news, that have been seen here. */
  linesRead?: number;
  newsSeen?: number;
  /** Whether a table on the server was waiting for this player when it was last heard of, and at which version. */
  yourTurn?: boolean;
  version?: number;
  /** The table that follows this one, once this device knows of it. */
  rematch?: string;
}

const KEY = 'table.';

export const matchKey = (id: string): string => KEY + id;

export const savedMatch = (id: string): Partial<SavedMatch> => load<SavedMatch>(matchKey(id));

export const tokenFor = (id: string): string | null => savedMatch(id).token ?? null;

export const resultsSeen = (id: string): number | undefined => savedMatch(id).resultsSeen;

export function remember(id: string, fields: Partial<SavedMatch>): void {
  save(matchKey(id), { ...fields, updated: Date.now() });
}

/** Notes what has been seen or heard of a match in which this device has a seat, without moving it up the list. */
export function mark(id: string, fields: Partial<Omit<SavedMatch, 'token' | 'updated'>>): void {
  if (tokenFor(id)) save(matchKey(id), fields);
}

export const forget = (id: string): void => remove(matchKey(id));

/** Newest first. */
export function savedMatches(): (SavedMatch & { id: string })[] {
  return keys()
    .filter((key) => key.startsWith(KEY))
    .map((key) => ({ token: '', updated: 0, ...load<SavedMatch>(key), id: key.slice(KEY.length) }))
    .filter((match) => match.token)
    .sort((one, other) => other.updated - one.updated);
}
