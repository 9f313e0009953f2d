import type { Rules } from '../api/types';
import { t } from '../i18n';

/** A rule set with no house rule for the tribute gets the message's default wording. */
export const chapterText = (id: string, { game, rules }: Rules): string =>
  t(id, { game, tribute: '', ...rules });
