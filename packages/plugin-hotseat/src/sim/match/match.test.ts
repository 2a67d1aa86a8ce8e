import { describe, expect, it } from 'vitest';
import { openedMatch, plugins, withReport, withRound } from './match.fixture.ts';
import { createMatch, nextTurn, takeTurn, turnAt, turnOrder } from './match.ts';
import { openingChoices } from './opening.ts';
import { readSeats } from './seats.ts';
import { standingsAfter } from './standings.ts';

describe('the turn order', () => {
  it.each([2, 3, 4])('is a full permutation of %i seats that the seed fixes', (seats) => {
    for (let seed = 0; seed < 200; seed++) {
      expect(turnOrder(seed, seats).toSorted()).toEqual([0, 1, 2, 3].slice(0, seats));
      expect(turnOrder(seed, seats)).toEqual(turnOrder(seed, seats));
    }
  });

  // Each limit is the chi-squared value that a fair shuffle passes 999 times in 1,000.
  it.each([
    [2, 2, 10.83],
    [3, 6, 20.52],
    [4, 24, 49.73],
  ])('gives every order of %i seats the same chance', (seats, orders, limit) => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 24_000; seed++) {
      const order = turnOrder(seed, seats).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const expected = 24_000 / orders;
    expect(counts.size).toBe(orders);
    expect([...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(
      limit,
    );
  });

  it('is kept through the opening and every round', () => {
    const match = openedMatch({ seats: 'A,B,C', seed: 5 });
    const turns = Array.from({ length: 18 }, (_, index) => turnAt(match, index));
    expect(match.order).toEqual(turnOrder(5, 3));
    expect(turns).toEqual([0, 1, 2, 3, 4, 5].flatMap((round) => match.order.map((seat) => ({ round, seat }))));
  });
});

describe('a match', () => {
  it('ends after five rounds, and takes no turn out of its round', () => {
    let match = openedMatch();
    expect(() => takeTurn(match, { opening: match.openings[0] })).toThrow('another round');
    for (let round = 1; round <= 5; round++) {
      expect(nextTurn(match)).toEqual({ round, seat: match.order[0] });
      match = withRound(match);
    }
    expect(nextTurn(match)).toBeUndefined();
    expect(() => takeTurn(match, { report: match.reports[0] })).toThrow('The match is over.');
  });

  it.each(['A,ai', 'A,B', 'A,B,ai', 'A,B,C', 'A,B,C,D'])('of two minutes gives %s two minutes of flying', (list) => {
    const { rules, seats } = createMatch(plugins, { seed: 1, seats: readSeats(list, 1), quick: true });
    const humans = seats.filter(({ human }) => human).length;
    expect(humans * rules.tunables['Hotseat.ROUNDS'] * rules.tunables['Hotseat.SORTIE_SECONDS']).toBe(120);
  });

  it('shows a seat in the opening only what its sensors would, whatever the others chose', () => {
    const match = openedMatch();
    const { zones, sensorRange } = openingChoices(match, 1);
    expect(openingChoices({ ...match, openings: [] }, 1)).toEqual(openingChoices(match, 1));
    for (const zone of zones) {
      expect(zone.beacons).not.toHaveLength(0);
      for (const { x, y } of [...zone.beacons, ...zone.wrecks, ...zone.caches]) {
        expect(Math.hypot(x - zone.x, y - zone.y)).toBeLessThanOrEqual(sensorRange);
      }
    }
  });

  it('refuses a report of a cache that its sector lacks', () => {
    const match = withReport(withReport(openedMatch(), { ledger: [{ deed: 'take', time: 1, subject: 9999 }] }), {});
    expect(() => standingsAfter(match, 1)).toThrow('does not fit its sector');
  });
});
