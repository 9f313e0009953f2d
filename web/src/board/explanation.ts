/** The review's verdicts in words and figures. */
import type { Card, Decision, Move, Review, Seat } from '../engine/types';
import type { People } from './people';
import { cardOf } from './prompt';
import { decimal, t } from '../ui/words';

export type Unit = Review['unit'];

/** Two moves, and the expected result with each. */
export interface Comparison {
  played: Move;
  best: Move;
  worse: number;
  better: number;
}

/** A chance is a percentage, without its sign. */
const bareFigure = (unit: Unit, value: number): string =>
  unit === 'chance' ? String(Math.round(value * 100)) : decimal(Math.round(value * 10) / 10 || 0);

export const figure = (unit: Unit, value: number): string =>
  bareFigure(unit, value) + (unit === 'chance' ? '%' : '');

export function moveText(move: Move, people: People): string {
  const card = cardOf(move);
  if (card) return t('a-card', { card });
  return move === 'pass' ? t('a-pass') : t('a-take', { name: people.name(move.slice(-1) as Seat) });
}

const bothMoves = ({ played, best }: Pick<Decision, 'played' | 'best'>, people: People) => ({
  played: moveText(played, people),
  best: moveText(best, people),
});

export const comparisonText = (unit: Unit, comparison: Comparison, people: People): string =>
  t(`figures-${unit}`, {
    ...bothMoves(comparison, people),
    better: bareFigure(unit, comparison.better),
    worse: bareFigure(unit, comparison.worse),
  });

/** What the review says of one choice: of a mistake, what sets the better move apart and by how much. */
export function explanation(unit: Unit, decision: Decision, people: People): string {
  const { contrast, expected, loss } = decision;
  const moves = bothMoves(decision, people);
  if (!contrast) return t(loss ? 'judged-close' : 'judged-best', moves);
  const figures = comparisonText(unit, { ...decision, better: expected, worse: expected - loss }, people);
  return `${t(`contrast-${contrast.kind}`, { ...contrast, ...moves })} ${figures}`;
}

/** Each card's expected result, to show on the card. */
export const cardFigures = (unit: Unit, { values }: Decision): Record<Card, string> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([move, value]) => {
      const card = cardOf(move);
      return card ? [[card, figure(unit, value)]] : [];
    }),
  );

/** What each card made sure of with every card open. */
export const hindsightFigures = ({ open_hands: verdict }: Decision): Record<Card, string> =>
  Object.fromEntries(Object.entries(verdict?.values ?? {}).map(([card, value]) => [card, decimal(value)]));

/** The card to have played with every card open. */
export function hindsightBest({ open_hands: verdict, played, best }: Decision): Move {
  const cards = verdict?.best_cards ?? [];
  return [played, best].find((card) => cards.includes(card)) ?? cards.at(-1) ?? played;
}

/** The solver's hindsight, which is kept apart from the judgement. */
export function hindsightText(unit: Unit, decision: Decision): string {
  const { open_hands: verdict, played, mistake } = decision;
  if (!verdict) return t('hindsight.unknown');
  if (verdict.played === verdict.best) return t(mistake ? 'hindsight.lucky' : 'hindsight.agrees', { played });
  const variables = { card: hindsightBest(decision), played, most: verdict.best, fewer: verdict.played };
  return t(unit === 'points' ? 'hindsight.points' : 'hindsight.tricks', variables);
}
