/** Keeps downloads for later out of the way of those that the player is waiting for. */
const QUIET_MS = 3000;

let awaitedCount = 0;
let lastEnded = performance.now();

/** Marks a download that the player is waiting for. */
export function awaited<Value>(download: Promise<Value>): Promise<Value> {
  awaitedCount += 1;
  return download.finally(() => {
    awaitedCount -= 1;
    lastEnded = performance.now();
  });
}

/** Resolves once the player has not waited for a download for a few seconds. */
export async function quiet(): Promise<void> {
  while (awaitedCount > 0 || performance.now() - lastEnded < QUIET_MS) {
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}
