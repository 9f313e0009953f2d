import type { TableHint } from '../api/types';
import type { Advice } from '../board/beat';
import type { People } from '../board/people';
import { moveLabel, reasonText } from '../board/prompt';
import { markNextAided } from '../device/aided';
import { attempt } from '../ui/attempt.svelte';
import type { Match } from './match.svelte';
import type { Session } from './session.svelte';

/** The hint that the player asked for, for as long as its position lasts. */
export class Hints {
  #hint: TableHint | null = $state.raw(null);

  ask({ id, table, match: { latest } }: Session): Promise<boolean> {
    return attempt(async () => {
      this.#hint = await table.hint();
      if (latest) markNextAided(id, latest);
    });
  }

  advice({ version, latest }: Match, people: People): Advice | null {
    if (!latest || this.#hint?.version !== version) return null;
    const { move, reason } = this.#hint;
    return { words: () => `${moveLabel(move, people, latest)}. ${reasonText(reason, people)}`, move };
  }
}
