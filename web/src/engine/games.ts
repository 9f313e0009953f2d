/** The first screen offers two games, each in several rule sets. It is drawn before the engine is there. */
import type { Game } from './types';

export type Family = 'alkort' | 'treikort';

export const FAMILIES: Record<Family, Game[]> = {
  alkort: ['alkort', 'alkort-traditional', 'alkort-two'],
  treikort: ['treikort', 'treikort-traditional'],
};

export const GAMES: Game[] = Object.values(FAMILIES).flat();

export const familyOf = (game: Game): Family => (FAMILIES.treikort.includes(game) ? 'treikort' : 'alkort');

export const hasPartners = (game: Game): boolean => familyOf(game) === 'alkort' && game !== 'alkort-two';
