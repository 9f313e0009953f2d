import type { Game } from '../../engine/types';
import { shortDate, t } from '../../ui/words';
import type { Column, Comparison, HandResult } from '../../engine/types';
import { dateOf, type Day } from '../../ui/days';

export function setTitle(game: Game, day: Day | null): string {
  return `${t(`game-${game}`)} · ${day === null ? t('fresh-deals') : shortDate(dateOf(day))}`;
}

export const friendName = (name: string): string => name || t('challenge.friend');

export const columnName = ({ name }: Column): string =>
  name === null ? t('level-expert') : friendName(name);

export function outcomeText({ won, taken }: HandResult): string {
  const tricks = t('tricks', { tricks: taken });
  return won === null ? tricks : `${t(won ? 'saved.won' : 'saved.lost')}, ${tricks}`;
}

/** How the viewer's points stand to another's. */
export function standingText(own: number, theirs: number, name: string): string {
  const form = own > theirs ? 'ahead' : own < theirs ? 'behind' : 'level';
  return t(`daily-standing.${form}`, { points: Math.abs(own - theirs), name });
}

/** It names no card, and does not say which hands can be won. */
export function resultToShare({ setup, day, columns: [own, expert] }: Comparison, streak: number): string {
  if (!own || !expert) return '';
  const marks = own.hands.map(({ score }, hand) => {
    const experts = expert.hands[hand]?.score ?? 0;
    return score > experts ? '🔼' : score < experts ? '🔻' : '🟰';
  });
  const lead = own.total - expert.total;
  const signed = lead < 0 ? `−${-lead}` : `+${lead}`;
  return [
    `${t('daily')}: ${setTitle(setup.game, day)}`,
    `${marks.join('')} ${t('daily-share.lead', { lead: signed })}`,
    ...(streak > 1 ? [t('daily-streak', { days: streak })] : []),
  ].join('\n');
}
