import type { Decision, Move, Review } from '../api/types';
import { soloBackend } from '../backend';
import type { People } from '../board/people';
import { cardOf, reasonText } from '../board/prompt';
import { t } from '../i18n';
import type { Subject } from './subject';

/** A seat's review, and how far it has come. */
export class Judgement {
  review: Review | null = $state.raw(null);
  /** From 0 to 1. */
  progress = $state(0);
  failure: unknown = $state.raw(null);
  readonly #stopped = new AbortController();

  async start({ record, hand, seat }: Subject): Promise<void> {
    this.failure = null;
    try {
      this.review = await soloBackend().review(
        { record, hand, seat },
        { onProgress: (share) => (this.progress = share), signal: this.#stopped.signal },
      );
    } catch (error) {
      this.failure = error;
    }
  }

  stop(): void {
    this.#stopped.abort();
  }
}

export function moveText(move: Move, people: People): string {
  const card = cardOf(move);
  if (card) return t('a-card', { card });
  return move === 'pass'
    ? t('a-pass')
    : t('a-take', { name: people.name(move.slice(-1) as Subject['seat']) });
}

export const costText = ({ unit }: Review, loss: number): string =>
  t(`cost-${unit}`, { loss: unit === 'chance' ? Math.round(loss * 100) : loss });

/** What the review says of one choice. */
export function decisionText(review: Review, decision: Decision, people: People): string {
  const variables = { played: moveText(decision.played, people), best: moveText(decision.best, people) };
  if (decision.mistake) return t('judged-mistake', { ...variables, cost: costText(review, decision.loss) });
  return t(decision.loss ? 'judged-close' : 'judged-best', variables);
}

/** What speaks for the better move, after a mistake. */
export const betterText = ({ reason }: Decision, people: People): string =>
  reason ? reasonText(reason, people) : '';

/** The solver's hindsight, which is kept apart from the judgement. */
export function openHandsText({ unit }: Review, { open_hands: verdict, played, best }: Decision): string {
  if (!verdict) return '';
  if (verdict.played === verdict.best) return t('open-hands.agrees');
  const card = verdict.best_cards.includes(best) ? best : (verdict.best_cards.at(-1) ?? best);
  const id = unit === 'points' ? 'open-hands.points' : 'open-hands';
  return t(id, { card, played, most: verdict.best, fewer: verdict.played });
}
