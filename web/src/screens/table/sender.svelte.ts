import { hasCode } from '../../engine/error';
import { sayIfSlow, showFailure, SLOW_MS } from '../../ui/attempt.svelte';

/**
 * Sends one request at a time, again and again until its effect is seen. That is safe only for a request
 * that names the version of the game that it is for, and so can take effect only once.
 */
export class Sender {
  #sending: AbortController | null = $state.raw(null);

  /** `resync` catches up with any update that may have been lost. */
  constructor(private readonly resync: () => void) {}

  get isBusy(): boolean {
    return this.#sending !== null;
  }

  /** Resolves once `settle` is called, or the request has been refused. */
  async send(request: () => Promise<unknown>): Promise<void> {
    if (this.#sending) return;
    const { signal } = (this.#sending = new AbortController());
    const settled = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.#insist(request, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.settle();
      showFailure(error);
    });
    await sayIfSlow(settled);
  }

  /** Stops sending, because the game has moved on or the table has been closed. */
  settle(): void {
    this.#sending?.abort();
    this.#sending = null;
  }

  async #insist(request: () => Promise<unknown>, settled: AbortSignal): Promise<void> {
    while (!settled.aborted) {
      await request().catch((error: unknown) => {
        // A stale version means that an earlier try got through, or that another tab moved first.
        if (!hasCode(error, 'offline', 'stale-version')) throw error;
      });
      await new Promise((resume) => setTimeout(resume, SLOW_MS));
      // With still no sign of it, the fault may lie with the updates.
      if (!settled.aborted) this.resync();
    }
  }
}
