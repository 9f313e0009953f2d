/** The sets of deals on this device. Each field is a list, because an import joins lists and so loses nothing. */
import { BackendError } from '../backend/error';
import { askToKeepStorage } from '../device/logs';
import { settings } from '../device/settings.svelte';
import { keys, load, save } from '../device/storage';
import { ask, type Comparison, type SavedPlay, type Turn } from './calls';
import type { Day } from './days';

const PREFIX = 'deals.';

type Field = 'plays' | 'links';

function stored(id: string, field: Field): string[] {
  const texts = load<Record<Field, unknown>>(PREFIX + id)[field];
  return Array.isArray(texts) ? texts.filter((text) => typeof text === 'string') : [];
}

/** After an import there can be several. The longest has got furthest, and this device's own comes first. */
const furthestPlay = (id: string): string | undefined =>
  stored(id, 'plays').sort((one, other) => other.length - one.length)[0];

export function playOf(id: string): string {
  const play = furthestPlay(id);
  if (!play) throw new BackendError('deals-unknown');
  return play;
}

/** A set is played once, so one that is already here stays as it is. */
export function keepNew({ id, play }: SavedPlay): void {
  askToKeepStorage();
  if (!furthestPlay(id)) save(PREFIX + id, { plays: [play] });
}

export function keepLink(id: string, link: string): void {
  save(PREFIX + id, { links: [...new Set([...stored(id, 'links'), link])] });
}

/**
 * Makes a move in the play that the screen `shows`, or with none takes the set up where it stands. The turn is
 * stored before it is returned. If another tab has moved meanwhile, its card stands and this one is dropped.
 */
export async function advance(id: string, move?: { shows: string; choice: string }): Promise<Turn | null> {
  const play = move?.shows ?? playOf(id);
  const turn = await ask('advance', { play, choice: move?.choice ?? null });
  if (playOf(id) !== play) return advance(id);
  const others = stored(id, 'plays').filter((each) => each !== play);
  if (turn) save(PREFIX + id, { plays: [turn.saved.play, ...others] });
  return turn;
}

export const compare = (id: string): Promise<Comparison> =>
  ask('compare', { play: playOf(id), name: settings.name, links: stored(id, 'links') });

export function calendar(today: Day) {
  const ids = keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return ask('calendar', { plays: ids.flatMap((id) => furthestPlay(id) ?? []), today });
}
