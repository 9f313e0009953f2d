import { soloBackend } from '../backend';
import type { Game, Setup } from './types';

export async function setupOf(game: Game): Promise<Setup> {
  const setup = (await soloBackend().catalogue()).games.find((each) => each.game === game);
  if (!setup) throw new Error(`the catalogue has no game ${game}`);
  return setup;
}

export type Family = 'alkort' | 'treikort';

export const FAMILIES: Record<Family, Game[]> = {
  alkort: ['alkort', 'alkort-traditional', 'alkort-two'],
  treikort: ['treikort', 'treikort-traditional'],
};

export const GAMES: Game[] = Object.values(FAMILIES).flat();

export const familyOf = (game: Game): Family => (FAMILIES.treikort.includes(game) ? 'treikort' : 'alkort');
