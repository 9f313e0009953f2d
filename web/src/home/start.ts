import { setupOf } from '../api/catalogue';
import { call } from '../api/http';
import type { Rules, Seat } from '../api/types';
import { remember } from '../device/matches';
import { settings } from '../device/settings.svelte';
import { go } from '../router.svelte';
import { attempt } from '../ui/attempt.svelte';

let starting = false;

/** Creates a table from the body that `describe` gives, takes its seat and goes there. */
export async function openTable(describe: () => Promise<object> | object): Promise<void> {
  // A double tap must not deal two matches.
  if (starting) return;
  starting = true;
  await attempt(async () => {
    const body = { name: settings.name.trim(), ...(await describe()) };
    const { id, token } = await call<{ id: string; token: string }>('POST', 'tables', { body });
    remember(id, { token });
    go(`t/${id}`);
  });
  starting = false;
}

/** One human at `you`, and `others` in every other seat. */
export const seating = (seats: Seat[], you: Seat, others: string): Record<string, string> =>
  Object.fromEntries(seats.map((seat) => [seat, seat === you ? 'human' : others]));

export const startTable = (
  { game, rules }: Rules,
  against: 'bots' | 'friends',
  level = settings.level,
): Promise<void> =>
  openTable(async () => {
    const { seats } = await setupOf(game);
    return {
      game,
      rules,
      seats: seating(seats, 'N', against === 'bots' ? level : 'human'),
      hints: against === 'bots',
    };
  });
