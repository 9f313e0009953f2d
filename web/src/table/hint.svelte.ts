import type { Move, TableHint } from '../api/types';
import type { People } from '../board/people';
import { moveLabel, reasonText } from '../board/prompt';
import type { Words } from '../i18n';
import { attempt } from '../ui/attempt.svelte';
import type { Session } from './session.svelte';

/** The hint that the player asked for, for as long as its position lasts. */
export class Hints {
  #hint: TableHint | null = $state.raw(null);
  asking = $state(false);

  async ask(session: Session): Promise<void> {
    this.asking = true;
    await attempt(async () => (this.#hint = await session.table.hint()));
    this.asking = false;
  }

  advice({ version, latest }: Session, people: People): { words: Words; move: Move } | null {
    if (!latest || this.#hint?.version !== version) return null;
    const { move, reason } = this.#hint;
    return { words: () => `${moveLabel(move, people, latest)}. ${reasonText(reason, people)}`, move };
  }
}
