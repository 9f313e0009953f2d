import type { Game } from '../api/types';
import { keys, load, remove, save } from './storage';

/** A seat that this device holds, and enough about its match to list it. */
export interface SavedMatch {
  token: string;
  game?: Game;
  /** Milliseconds since 1970. */
  updated: number;
  hand?: number;
  /** The other people at the table. */
  friends?: string[];
  outcome?: 'won' | 'lost' | null;
  /** How many hands' results have been seen here. */
  resultsSeen?: number;
}

const KEY = 'table.';

export const matchKey = (id: string): string => KEY + id;

export const tokenFor = (id: string): string | null => load<SavedMatch>(matchKey(id)).token ?? null;

export const resultsSeen = (id: string): number | undefined => load<SavedMatch>(matchKey(id)).resultsSeen;

export function remember(id: string, fields: Partial<SavedMatch>): void {
  save(matchKey(id), { ...fields, updated: Date.now() });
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
