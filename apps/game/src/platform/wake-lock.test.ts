import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { A, createTestCouch } from '../input/couch.fixture.ts';
import { keepScreenAwake } from './wake-lock.ts';

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function openPage() {
  const browser = { allows: true, locks: [] as { released: boolean }[] };
  async function request() {
    if (!browser.allows) throw new DOMException('No.', 'NotAllowedError');
    const lock = { released: false, release: async () => void (lock.released = true) };
    browser.locks.push(lock);
    return lock;
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const { devices, plug } = createTestCouch();
  keepScreenAwake(devices.used);
  const pad = plug(0);
  const playAMinute = () => (pad.press(A), pad.press(A), vi.advanceTimersByTimeAsync(MINUTE));
  return { browser, playAMinute, held: () => browser.locks.filter(({ released }) => !released).length };
}

it('keeps the screen awake while only pads are touched, and not for ever after', async () => {
  const { playAMinute, held } = openPage();
  for (let minute = 0; minute < 30; minute++) {
    await playAMinute();
    expect(held()).toBe(1);
  }
  await vi.advanceTimersByTimeAsync(11 * MINUTE);
  expect(held()).toBe(0);
});

it('asks again after the browser has refused the lock, or has let go of it', async () => {
  const { browser, playAMinute, held } = openPage();
  browser.allows = false;
  await playAMinute();
  browser.allows = true;
  await playAMinute();
  browser.locks[0].released = true;
  await playAMinute();
  expect(held()).toBe(1);
});
