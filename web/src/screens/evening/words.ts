import type { EveningBrief, EveningTable } from '../../hosts/evening-host';
import { list, t } from '../../ui/words';
import { houseRulesText } from '../rules/house-rules';
import type { Evening } from './evening.svelte';

export function planText(plan: EveningBrief['plan']): string {
  return [
    t('evening-plan', { game: t(`game-${plan.game}`), rounds: plan.rounds, hands: plan.hands }),
    houseRulesText(plan),
    plan.partners === 'stay' ? t('evening-plan.stay') : '',
    plan.same_cards ? t('evening-plan.same-cards') : '',
  ].join(' ');
}

/** How far the evening has come. */
export function stageText({ over, plan, round, phase }: EveningBrief): string {
  if (over) return t('evening-stage.over');
  if (!round) return t('evening-stage');
  return t(phase === 'over' ? 'evening-stage.between' : 'round', { round, rounds: plan.rounds });
}

/** Where this device's guest should be, or why it has none. */
export function situationText(evening: Evening, brief: EveningBrief): string {
  const { you } = brief;
  if (brief.removed) return t('error-guest-removed');
  if (!you) return brief.door_open || brief.over ? '' : t('error-door-closed');
  const name = evening.guestName(you.guest);
  if (you.situation === 'evening-over') {
    const place = brief.standings.find(({ guest }) => guest === you.guest)?.place;
    return place ? t('evening-you.placed', { name, place }) : '';
  }
  if (you.rests_next && ['waiting', 'late', 'finished'].includes(you.situation)) {
    return t('evening-you.rests-next', { name });
  }
  const hasRealCards = you.situation === 'playing' && you.table?.id === null;
  const isToldOnly = you.situation === 'waiting' && brief.organiser;
  const message = hasRealCards ? 'real-cards' : isToldOnly ? 'organiser' : you.situation;
  return t(`evening-you.${message}`, { name, table: you.table?.number ?? 0 });
}

/** What the points are, and how ties are broken. */
export function scoringText({ plan, has_rests }: EveningBrief): string {
  const points = plan.same_cards ? 'same-cards' : 'rounds' in plan.rules ? 'tricks' : 'points';
  return [
    t(`evening-scoring.${points}`),
    t('evening-scoring'),
    has_rests ? t('evening-scoring.rest') : '',
  ].join(' ');
}

/** The names at a table: each pair of partners, or else everyone together. */
export function sidesAt(evening: Evening, table: EveningTable): string[][] {
  const names = table.seats.map(({ seat }) => evening.nameAt(table, seat));
  return names.length < 4 ? [names] : [0, 1].map((side) => names.filter((_, index) => index % 2 === side));
}

export function lineupText(evening: Evening, table: EveningTable): string {
  const [one = '', other] = sidesAt(evening, table).map(list);
  return other === undefined ? one : t('evening-table.sides', { one, other });
}
