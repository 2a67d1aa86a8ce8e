import { expect, test } from 'vitest';
import { decodeClientMessage, encodeClientMessage } from './client-messages.ts';
import { WIRE_LIMITS } from './limits.ts';

test('four pilots who bring the same long lists fit in one message, and arrive as they were', () => {
  const unlocked = Array.from({ length: 150 }, (_, index) => `weapon-${index}`);
  const loadouts = [
    { hull: 'a', gun: 'x', unlocked },
    { hull: 'b', unlocked },
    { hull: 'a', unlocked },
    { unlocked, paint: 1 },
  ];
  const party = loadouts.map((loadout, index) => ({ name: `Pilot ${index}`, loadout }));
  const bytes = encodeClientMessage({ type: 'party', party });
  expect(JSON.stringify(party).length).toBeGreaterThan(WIRE_LIMITS.messageBytes);
  expect(bytes.length).toBeLessThan(WIRE_LIMITS.messageBytes);
  expect(decodeClientMessage(bytes)).toEqual({ type: 'party', party });
});
