import { startTestGame } from '@fourship/kit/testing';
import { expect, test } from 'vitest';
import { roomKeyFor } from './room-keys.ts';

const SAMPLE = { format: 'fourship-room-keys', version: 1, rooms: [{ code: 'CDF347', key: '0123456789abcdef' }] };

test("a browser's tabs share one key for each room, and no room has another's", async () => {
  const first = await startTestGame({ saved: { 'netplay/room-keys': SAMPLE } });
  const opened = await roomKeyFor(first.host, undefined);
  await opened.keep('HHHHHH');
  const { host } = await startTestGame({ sameBrowser: true });
  const keys = await Promise.all(
    ['CDF347', 'HHHHHH', 'KKKKKK'].map(async (code) => (await roomKeyFor(host, code)).key),
  );
  expect(keys.slice(0, 2)).toEqual(['0123456789abcdef', opened.key]);
  expect(new Set(keys).size).toBe(3);
});
