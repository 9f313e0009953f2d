import type { TableHint } from '../../engine/types';
import type { Advice } from '../../board/beat';
import type { People } from '../../board/people';
import { moveLabel, reasonText } from '../../board/prompt';
import { attempt } from '../../ui/attempt.svelte';
import type { Match } from './match.svelte';
import type { Session } from './session.svelte';

/** The hint that the player asked for, for as long as its position lasts. */
export class Hints {
  #hint: TableHint | null = $state.raw(null);

  ask({ table }: Session): Promise<boolean> {
    return attempt(async () => (this.#hint = await table.hint()));
  }

  advice({ version, latest }: Match, people: People): Advice | null {
    if (!latest || this.#hint?.version !== version) return null;
    const { move, reason } = this.#hint;
    return { words: () => `${moveLabel(move, people, latest)}. ${reasonText(reason, people)}`, move };
  }
}
