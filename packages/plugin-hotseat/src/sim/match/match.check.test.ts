import { expect, it } from 'vitest';
import { playBotMatch } from './bot-match.fixture.ts';
import { openedMatch, plugins } from './match.fixture.ts';
import { reportsOf } from './match.ts';
import { standingsAfter } from './standings.ts';

it('gives every seat of an all-AI match the same result, whatever the turn order', () => {
  // A small, full sector, so that caches are contested whatever the balance.
  const tunables = {
    ROUNDS: 2,
    SORTIE_SECONDS: 9,
    SECTOR_SIZE: 3000,
    CACHE_SITES: 220,
    RESTOCK: 1,
    CACHE_REACH: 120,
  };
  const results = [
    [0, 1, 2],
    [2, 1, 0],
    [1, 2, 0],
  ].map((order) => {
    const opened = openedMatch({ seats: 'ai,ai,ai', order, tunables });
    const { match } = playBotMatch(plugins, opened);
    return { standings: standingsAfter(match, 2), first: reportsOf(match, 1) };
  });
  expect(results[0].standings.seats.some(({ banked }) => banked > 0)).toBe(true);
  expect(results[0].standings.seats.some(({ settlement }) => settlement!.beaten > 0)).toBe(true);
  expect(results[1]).toEqual(results[0]);
  expect(results[2]).toEqual(results[0]);
});
