import type { Rules } from '../../engine/types';
import { t } from '../../ui/words';

/**
 * A rule set with no house rule for the tribute gets the message's default wording. Only a card evening plays
 * a fixed number of `hands`.
 */
export const chapterText = (id: string, { game, rules }: Rules, hands?: number | null): string =>
  t(id, { game, tribute: '', hands: hands ?? 0, ...rules });
