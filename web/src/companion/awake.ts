/** Keeps the screen on, where the browser can, until the returned function is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // A browser ends the lock whenever the page is hidden. It may refuse one, as on a low battery.
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
