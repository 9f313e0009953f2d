import { setupOf } from '../../hosts/catalogue';
import type { Catalogue, NewTable, Rules, Seat, Setup } from '../../engine/types';
import { serverBackend, soloBackend } from '../../hosts';
import type { Backend } from '../../hosts/host';
import { hasCode } from '../../engine/error';
import { People } from '../../board/people';
import { takeSeat } from '../../store/matches';
import { levelsFor, settings } from '../../store/settings.svelte';
import { go } from '../../ui/router.svelte';
import { attempt } from '../../ui/attempt.svelte';

type Plan = Omit<NewTable, 'name'>;

/** Nobody is asked for a name to play alone, so one that was left unfit elsewhere must not stop him. */
async function create(backend: Backend, plan: Plan): ReturnType<Backend['createTable']> {
  try {
    return await backend.createTable({ ...plan, name: settings.name.trim() });
  } catch (error) {
    const isAlone = Object.values(plan.seats).filter((occupant) => occupant === 'human').length === 1;
    if (!isAlone || !hasCode(error, 'name-too-long', 'control-character')) throw error;
    return backend.createTable({ ...plan, name: '' });
  }
}

/** Creates a table as `describe` says, takes its seat and goes there. */
export async function openTable(backend: Backend, describe: () => Promise<Plan> | Plan): Promise<void> {
  await attempt(async (left) => {
    const { id, token } = await create(backend, await describe());
    await takeSeat(id, token);
    if (!left.aborted) go(`t/${id}`);
  });
}

/** One human at `you`, and what `others` says in each other seat. */
export function seating(setup: Setup, you: Seat, others = levelsFor(setup.game)): Record<string, string> {
  const people = People.againstBots(setup, you);
  const occupant = (seat: Seat): string => (people.isPartner(seat) ? others.partner : others.opponents);
  return Object.fromEntries(setup.seats.map((seat) => [seat, seat === you ? 'human' : occupant(seat)]));
}

/** Where the one who makes a table sits. */
const OWN_SEAT = 'N';

export const asPope = ({ game, rules }: Rules): Rules => ({
  game,
  rules: { ...rules, 'first-pope': OWN_SEAT },
});

export const startTable = (
  { game, rules }: Rules,
  against: 'bots' | 'friends',
  opponents = levelsFor(game).opponents,
): Promise<void> =>
  openTable(against === 'bots' ? soloBackend() : serverBackend, async () => {
    const others =
      against === 'bots' ? { ...levelsFor(game), opponents } : { opponents: 'human', partner: 'human' };
    return {
      game,
      rules,
      seats: seating(await setupOf(game), OWN_SEAT, others),
      hints: against === 'bots',
    };
  });

/** Nobody wants to play with a bot that plays at random. */
export const offeredLevels = ({ levels }: Catalogue): string[] =>
  levels.filter((level) => level !== 'random');
