import type { Channel } from '@fourship/kit/sim';

/** The screen may sleep again once nobody has touched a device for this long. */
const IDLE_MS = 10 * 60 * 1000;

/** Pads do not count as activity to an operating system, so the game holds the screen awake while it is played. */
export function keepScreenAwake(used: Channel): void {
  // It is missing over plain HTTP.
  if (!('wakeLock' in navigator)) return;
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  let lastUse = 0;

  async function hold(): Promise<void> {
    // The browser lets go of the lock when the tab is hidden or the battery is low.
    if (asking || lock?.released === false) return;
    asking = true;
    // Safari refuses until there has been a click, a tap or a key, so every use asks again.
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    asking = false;
  }

  used.on(() => {
    lastUse = performance.now();
    void hold();
  });
  setInterval(() => {
    if (performance.now() - lastUse >= IDLE_MS) void lock?.release();
  }, IDLE_MS / 10);
}
