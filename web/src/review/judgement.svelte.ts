import { call } from '../api/http';
import type { Decision, Move, Review, ReviewProgress } from '../api/types';
import type { People } from '../board/people';
import { cardOf, reasonText } from '../board/prompt';
import { t } from '../i18n';
import type { Subject } from './subject';

const POLL_MS = 350;

/** A seat's review, asked for again and again until the server has finished it. */
export class Judgement {
  review: Review | null = $state.raw(null);
  /** From 0 to 1. */
  progress = $state(0);
  failure: unknown = $state.raw(null);
  #wanted = true;

  async start({ record, hand, seat }: Subject): Promise<void> {
    this.failure = null;
    try {
      while (this.#wanted && !this.review) {
        const { done, total, review } = await call<ReviewProgress>('POST', 'reviews', {
          body: { record, hand, seat },
        });
        this.progress = done / (total || 1);
        this.review = review;
        if (!review) await new Promise((resume) => setTimeout(resume, POLL_MS));
      }
    } catch (error) {
      this.failure = error;
    }
  }

  stop(): void {
    this.#wanted = false;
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
