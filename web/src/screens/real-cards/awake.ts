/** Keeps the screen on, where the browser can, until the returned function is called. */
export function stayAwake(): () => void {
  const stopped = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let isWanted = true;

  function request(): void {
    if (document.hidden || !isWanted) return;
    isWanted = false;
    lock = navigator.wakeLock?.request('screen').catch(() => void (isWanted = true));
  }

  // A browser ends the lock whenever the page is hidden. Safari grants one only after a tap.
  function requestAgain(): void {
    isWanted = true;
    request();
  }

  request();
  document.addEventListener('visibilitychange', requestAgain, { signal: stopped.signal });
  document.addEventListener('click', request, { signal: stopped.signal });
  return () => {
    stopped.abort();
    void lock?.then((held) => held?.release());
  };
}
