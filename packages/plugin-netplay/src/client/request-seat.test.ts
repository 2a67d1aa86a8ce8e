import { afterEach, expect, test, vi } from 'vitest';
import { BEAT_MS } from './patience.ts';
import { CONNECT_TIMEOUT_MS, requestSeat } from './request-seat.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a request is given up after enough beats of silence, however long a busy page took over them', async () => {
  const beating = vi.spyOn(globalThis, 'setInterval').mockReturnValue(undefined);
  let signal;
  vi.stubGlobal('fetch', (_, init) => {
    ({ signal } = init);
    return new Promise((_, reject) => signal.addEventListener('abort', reject));
  });
  const asking = requestSeat('http://127.0.0.1/', undefined, { fingerprint: '', party: [] });
  const [[beat]] = beating.mock.calls;

  for (let beats = 1; beats < CONNECT_TIMEOUT_MS / BEAT_MS; beats++) beat();
  expect(signal.aborted).toBe(false);
  beat();
  await expect(asking).rejects.toMatchObject({ reason: 'unreachable' });
});
