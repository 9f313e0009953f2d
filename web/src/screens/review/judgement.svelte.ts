import type { Review } from '../../engine/types';
import { soloBackend } from '../../hosts';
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
