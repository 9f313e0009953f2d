/** How a request is shown: on its control at once, in words if it is slow, and in a dialog if it fails. */
import type { Words } from './words';
import { errorText } from './words/errors';
import { pressedControl } from './input';

export const SLOW_MS = 2000;

export const requests: { slow: number; failure: Words | null } = $state({ slow: 0, failure: null });

let underWay: AbortController | null = null;

/**
 * Runs something that the player asked for, and resolves to whether it worked. One thing runs at a time:
 * what he asks for meanwhile was chosen from a screen that is about to change, and is dropped.
 * `left` is aborted if he goes to another page.
 */
export async function attempt(action: (left: AbortSignal) => Promise<unknown>): Promise<boolean> {
  if (underWay) return false;
  const { signal } = (underWay = new AbortController());
  const control = pressedControl();
  control?.setAttribute('aria-busy', 'true');
  requests.failure = null;
  try {
    await sayIfSlow(action(signal), signal);
    return true;
  } catch (error) {
    if (!signal.aborted) showFailure(error);
    return false;
  } finally {
    control?.removeAttribute('aria-busy');
    if (!signal.aborted) underWay = null;
  }
}

/** Tells the player while `request` is overdue, unless it is `abandoned`. */
export async function sayIfSlow<Answer>(request: Promise<Answer>, abandoned?: AbortSignal): Promise<Answer> {
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    requests.slow++;
  }, SLOW_MS);
  const stop = (): void => {
    clearTimeout(timer);
    if (isOverdue) requests.slow--;
    isOverdue = false;
  };
  abandoned?.addEventListener('abort', stop);
  return request.finally(stop);
}

export function showFailure(error: unknown): void {
  requests.failure = () => errorText(error);
}

addEventListener('hashchange', () => {
  underWay?.abort();
  underWay = requests.failure = null;
});
