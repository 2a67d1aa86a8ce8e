import { expect, test } from 'vitest';
import { returnsAfter } from './returns.ts';

test('a day’s new players count towards a rate only once the day of their return is over', () => {
  const days = [null, 0, 4, 1].map((backAfter1) => ({
    day: '',
    players: 10,
    newPlayers: 10,
    backAfter1,
    backAfter7: null,
  }));
  expect([returnsAfter(days, 1), returnsAfter(days, 7)]).toEqual([
    { back: 5, of: 20 },
    { back: 0, of: 0 },
  ]);
});
