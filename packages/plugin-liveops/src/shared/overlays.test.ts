import { expect, test } from 'vitest';
import { sideOf } from './overlays.ts';

const PLAYERS = Array.from({ length: 10_000 }, (_, n) => `player-${n}`);
const given = (name: string, share: number) =>
  PLAYERS.filter((key) => sideOf({ name, share, values: {} }, key) === 'on');

test('a share is that share of the players, and raising it only adds players', () => {
  const steps = [0, 0.01, 0.1, 0.5, 1].map((share) => ({ share, players: new Set(given('rail', share)) }));
  for (const [index, { share, players }] of steps.entries()) {
    expect(Math.abs(players.size / PLAYERS.length - share)).toBeLessThanOrEqual(0.03 * Math.sqrt(share * (1 - share)));
    expect([...(steps[index - 1]?.players ?? [])].filter((key) => !players.has(key))).toEqual([]);
  }
});

test('two overlays with names alike split the players independently', () => {
  const first = new Set(given('test-1', 0.5));
  expect(given('test-2', 0.5).filter((key) => first.has(key)).length / PLAYERS.length).toBeCloseTo(0.25, 1.5);
});

test('a release moves nobody between sides', () => {
  expect(given('rail', 0.1).slice(0, 5)).toMatchInlineSnapshot(`
    [
      "player-10",
      "player-16",
      "player-25",
      "player-34",
      "player-35",
    ]
  `);
});
