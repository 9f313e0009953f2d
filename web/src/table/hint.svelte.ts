import type { Move, TableHint } from '../api/types';
import type { Table } from '../backend/backend';
import type { People } from '../board/people';
import { moveLabel, reasonText } from '../board/prompt';
import type { Words } from '../i18n';
import { attempt } from '../ui/attempt.svelte';
import type { Match } from './match.svelte';

/** The hint that the player asked for, for as long as its position lasts. */
export class Hints {
  #hint: TableHint | null = $state.raw(null);

  ask(table: Table): Promise<boolean> {
    return attempt(async () => (this.#hint = await table.hint()));
  }

  advice({ version, latest }: Match, people: People): { words: Words; move: Move } | null {
    if (!latest || this.#hint?.version !== version) return null;
    const { move, reason } = this.#hint;
    return { words: () => `${moveLabel(move, people, latest)}. ${reasonText(reason, people)}`, move };
  }
}
