import type { Rules } from '../api/types';
import { t } from '../i18n';

/** The house rules in force, as a sentence or two. */
export function houseRulesText({ rules }: Rules): string {
  return [
    rules.target && t('house-target.summary', { target: rules.target }),
    rules.rounds && t('house-rounds.summary', { rounds: rules.rounds }),
    rules.ranking && rules.ranking !== 'king-high' && t(`house-ranking.${rules.ranking}-note`),
    rules.tribute === 'every-hand' && t('house-tribute.summary'),
  ]
    .filter(Boolean)
    .join(' ');
}
