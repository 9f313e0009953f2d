import { setupOf } from '../api/catalogue';
import type { Created, NewTable, Rules, Seat } from '../api/types';
import { serverBackend, soloBackend } from '../backend';
import type { Backend } from '../backend/backend';
import { hasCode } from '../backend/error';
import { remember } from '../device/matches';
import { settings } from '../device/settings.svelte';
import { go } from '../router.svelte';
import { attempt } from '../ui/attempt.svelte';

type Plan = Omit<NewTable, 'name'>;

/** Nobody is asked for a name to play alone, so one that was left unfit elsewhere must not stop him. */
async function create(backend: Backend, plan: Plan): Promise<Created> {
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
    remember(id, { token });
    if (!left.aborted) go(`t/${id}`);
  });
}

/** One human at `you`, and `others` in every other seat. */
export const seating = (seats: Seat[], you: Seat, others: string): Record<string, string> =>
  Object.fromEntries(seats.map((seat) => [seat, seat === you ? 'human' : others]));

export const startTable = (
  { game, rules }: Rules,
  against: 'bots' | 'friends',
  level = settings.level,
): Promise<void> =>
  openTable(against === 'bots' ? soloBackend() : serverBackend, async () => {
    const { seats } = await setupOf(game);
    return {
      game,
      rules,
      seats: seating(seats, 'N', against === 'bots' ? level : 'human'),
      hints: against === 'bots',
    };
  });
