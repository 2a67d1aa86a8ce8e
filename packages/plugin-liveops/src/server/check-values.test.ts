import type { LiveKey } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { speed } from '../shared/toy.fixture.ts';
import { checkInTurns } from './check-values.ts';

test('the event loop goes on turning while a slow rule is checked, and the rule still refuses', async () => {
  let turns = 0;
  const key: LiveKey = {
    ...speed,
    *prepare() {
      // Each of these waits for a turn of the loop.
      for (let wanted = 1; wanted <= 3; wanted++) {
        setImmediate(() => turns++);
        for (let steps = 0; turns < wanted; steps++) yield void (steps > 1e8 && expect.fail('The loop never turned.'));
      }
    },
    rule: () => `Refused after ${turns} turns.`,
  };
  expect(await checkInTurns([key], { [key.key]: 7 })).toEqual([
    { key: key.key, message: 'Toy.SPEED cannot be 7. Refused after 3 turns.' },
  ]);
});
