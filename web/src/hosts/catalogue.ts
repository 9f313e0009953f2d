import { soloBackend } from '.';
import type { Game, Setup } from '../engine/types';

export async function setupOf(game: Game): Promise<Setup> {
  const setup = (await soloBackend().catalogue()).games.find((each) => each.game === game);
  if (!setup) throw new Error(`the catalogue has no game ${game}`);
  return setup;
}
