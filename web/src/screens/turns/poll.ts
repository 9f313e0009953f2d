/**
 * Runs `ask` now, every `ms`, and when the page comes into view or online, but never twice at once. A
 * failure is left to the next time. Returns the function that stops it.
 */
export function poll(ask: () => Promise<void>, ms: number): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let isAsking = false;

  async function run(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    await ask().catch(() => undefined);
    isAsking = false;
  }

  const timer = setInterval(run, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', () => document.hidden || run(), { signal });
  // A server on this computer answers with no network, so going offline only calls for a new question.
  for (const change of ['online', 'offline']) addEventListener(change, run, { signal });
  void run();
  return () => stopped.abort();
}
