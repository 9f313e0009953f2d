import type { Move, Verdict } from '../../engine/types';
import { settings } from '../../store/settings.svelte';
import type { Session } from './session.svelte';

/** Looks at each move before it is played, and holds a clear mistake back. */
export class Tutor {
  #held: (Verdict & { version: number }) | null = $state.raw(null);

  constructor(private readonly session: () => Session) {}

  /** The mistake that waits for the player's word, for as long as its position lasts. */
  get held(): Verdict | null {
    return this.#held?.version === this.session().match.version ? this.#held : null;
  }

  async consider(move: Move): Promise<void> {
    const { match } = this.session();
    const { version } = match;
    const verdict = await this.#judge(move);
    // Another tab may have moved meanwhile.
    if (version !== match.version) return;
    if (verdict?.decision.mistake) this.#held = { ...verdict, version };
    else await match.move(move);
  }

  thinkAgain(): void {
    this.#held = null;
  }

  async playAnyway(): Promise<void> {
    const move = this.held?.decision.played;
    this.#held = null;
    if (move) await this.session().match.move(move);
  }

  async #judge(move: Move): Promise<Verdict | null> {
    const { table, room, match } = this.session();
    const scene = match.latest;
    if (!settings.tutor || !table.judge || !room?.hints || !scene || scene.legal.length < 2) return null;
    // A tutor that cannot be downloaded must not stop the game.
    return table.judge(match.version, move).catch(() => null);
  }
}
