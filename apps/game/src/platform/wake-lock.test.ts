import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { A, createTestCouch } from '../input/couch.fixture.ts';
import { keepScreenAwake } from './wake-lock.ts';

const MINUTE = 60_000;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', new EventTarget());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('keeps the screen awake while only pads are touched, through a hidden tab, and not for ever after', async () => {
  let held = false;
  const request = async () => ((held = true), { release: async () => void (held = false) });
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const { devices, plug } = createTestCouch();
  keepScreenAwake(devices.used);
  const pad = plug(0);
  for (let minute = 0; minute < 30; minute++) {
    if (minute === 15) held = !document.dispatchEvent(new Event('visibilitychange'));
    pad.press(A);
    await vi.advanceTimersByTimeAsync(MINUTE);
    expect(held).toBe(true);
  }
  await vi.advanceTimersByTimeAsync(11 * MINUTE);
  expect(held).toBe(false);
});
