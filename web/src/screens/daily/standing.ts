/** How far the player has come with a day's deals and puzzle. */
import type { DealsEntry } from '../../engine/types';
import { soloBackend } from '../../hosts';
import { finished } from '../../store/progress';
import type { Day } from '../../ui/days';
import { t, type Words } from '../../ui/words';
import { calendar, GAMES, HANDS } from './sets';

export const isPuzzleSolved = async (day: Day): Promise<boolean> =>
  finished('puzzles').includes((await soloBackend().puzzles(day)).daily);

export const setsFinishedOn = (day: Day, sets: DealsEntry[]): number =>
  sets.filter((set) => set.day === day && set.finished_hands === HANDS).length;

export async function standingOn(day: Day): Promise<Words> {
  const { streak, sets } = await calendar(day);
  const done = setsFinishedOn(day, sets) + Number(await isPuzzleSolved(day));
  return () =>
    [t('door-today.done', { done, count: GAMES.length + 1 }), streak && t('daily-streak', { days: streak })]
      .filter(Boolean)
      .join(' · ');
}
