import type { Signal } from '../signal.ts';

/** The screen may sleep again once nobody has touched a device for this long. */
const IDLE_MS = 10 * 60 * 1000;

/** Pads do not count as activity to an operating system, so the game holds the screen awake while it is played. */
export function keepScreenAwake(used: Signal): void {
  // It is missing over plain HTTP.
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let lastUse = 0;

  used.on(() => {
    lastUse = performance.now();
    lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
  });
  // The browser lets go of the lock when the tab is hidden.
  document.addEventListener('visibilitychange', () => (lock = undefined));
  setInterval(() => {
    if (performance.now() - lastUse < IDLE_MS) return;
    void lock?.then((held) => held?.release());
    lock = undefined;
  }, IDLE_MS / 10);
}
