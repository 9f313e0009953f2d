import { call } from './http';
import type { Catalogue, Game, Setup } from './types';

let asked: Promise<Catalogue> | undefined;

/** The games and bot levels, fetched once unless that fails. */
export function catalogue(): Promise<Catalogue> {
  asked ??= call<Catalogue>('GET', 'games').catch((error: unknown) => {
    asked = undefined;
    throw error;
  });
  return asked;
}

export async function setupOf(game: Game): Promise<Setup> {
  const setup = (await catalogue()).games.find((each) => each.game === game);
  if (!setup) throw new Error(`the server has no game ${game}`);
  return setup;
}

export type Family = 'alkort' | 'treikort';

export const FAMILIES: Record<Family, Game[]> = {
  alkort: ['alkort', 'alkort-traditional', 'alkort-two'],
  treikort: ['treikort', 'treikort-traditional'],
};

export const familyOf = (game: Game): Family => (FAMILIES.treikort.includes(game) ? 'treikort' : 'alkort');
