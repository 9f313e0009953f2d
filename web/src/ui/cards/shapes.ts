import type { Card, Setup } from '../../engine/types';

/** Each fills a box from 0 to 100. The font has no suit symbols, and phones would draw emoji. */
const SUITS: Record<string, string> = {
  C: 'M50 2a23 23 0 0 0-19 36A23 23 0 1 0 45 71C44 84 40 92 32 98h36c-8-6-12-14-13-27a23 23 0 1 0 14-33A23 23 0 0 0 50 2z',
  D: 'M50 0Q68 28 92 50Q68 72 50 100Q32 72 8 50Q32 28 50 0z',
  H: 'M50 96C40 78 3 58 3 31 3 15 14 6 27 6c11 0 20 7 23 18C53 13 62 6 73 6c13 0 24 9 24 25 0 27-37 47-47 65z',
  S: 'M50 0C40 20 5 38 5 61c0 13 9 21 21 21 8 0 15-4 19-10C44 84 40 92 32 98h36c-8-6-12-14-13-26 4 6 11 10 19 10 12 0 21-8 21-21C95 38 60 20 50 0z',
};

export const suitPath = (card: Card): string => SUITS[card.charAt(1)] ?? '';

/** The eight-petalled rose of Icelandic knitting, from -50 to 50. */
export const ROSE = [1, -1]
  .flatMap((x) => [1, -1].map((y) => [x, y] as const))
  .map(([x, y]) => {
    const petal: [number, number][] = [
      [1.5, 4],
      [1.5, 29],
      [22, 50],
      [22, 24.5],
    ];
    const upright = petal.map(([across, up]) => `${across * x} ${up * y}`);
    const lying = petal.map(([across, up]) => `${up * x} ${across * y}`);
    return `M${upright.join(' ')}zM${lying.join(' ')}z`;
  })
  .join('');

export type Mark = 'top' | 'high' | 'seven';

/** The sign of strength that a card carries under these rules, if any. */
export function markOf({ ladder }: Pick<Setup, 'ladder'>, card: Card): Mark | null {
  const rung = ladder.find(({ cards }) => cards.includes(card));
  if (rung?.tier === 'top' || rung?.tier === 'seven') return rung.tier;
  return rung?.strong ? 'high' : null;
}

/** The mark of a card at `place` in a trick. A seven has its power only when it is led. */
export function markInTrick(setup: Pick<Setup, 'ladder'>, card: Card, place: number): Mark | null {
  const mark = markOf(setup, card);
  return mark === 'seven' && place > 0 ? null : mark;
}
