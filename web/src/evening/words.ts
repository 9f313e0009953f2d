import { list, t } from '../i18n';
import { houseRulesText } from '../rules/house-rules';
import type { EveningTable, EveningView } from './api';
import type { Evening } from './evening.svelte';

export function planText(plan: EveningView['plan']): string {
  return [
    t('evening-plan', { game: t(`game-${plan.game}`), rounds: plan.rounds, hands: plan.hands }),
    houseRulesText(plan),
    plan.partners === 'stay' ? t('evening-plan.stay') : '',
    plan.same_cards ? t('evening-plan.same-cards') : '',
  ].join(' ');
}

/** How far the evening has come. */
export function stageText({ over, plan, rounds }: EveningView): string {
  const round = rounds.at(-1);
  if (over) return t('evening-stage.over');
  if (!round) return t('evening-stage');
  return t(round.phase === 'over' ? 'evening-stage.between' : 'round', {
    round: round.number,
    rounds: plan.rounds,
  });
}

/** What the points are, and how ties are broken. */
export function scoringText({ plan, rounds }: EveningView): string {
  const points = plan.same_cards ? 'same-cards' : 'rounds' in plan.rules ? 'tricks' : 'points';
  const isAnyoneResting = rounds.some(({ resting }) => resting.length);
  return [
    t(`evening-scoring.${points}`),
    t('evening-scoring'),
    isAnyoneResting ? t('evening-scoring.rest') : '',
  ].join(' ');
}

/** Those at a table, with partners named together. */
export function lineupText(evening: Evening, table: EveningTable): string {
  const names = table.seats.map(({ seat }) => evening.nameAt(table, seat));
  if (names.length < 4) return list(names);
  const [one = '', other = ''] = [0, 1].map((side) => list(names.filter((_, index) => index % 2 === side)));
  return t('evening-table.sides', { one, other });
}
