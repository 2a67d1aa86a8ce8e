import { describe, expect, it } from 'vitest';
import type { Briefing } from '../briefing.ts';
import { openedMatch, withReport, withRound } from './match.fixture.ts';
import { roundsClosed, type Match } from './match.ts';
import { sortieSetup } from './sortie.ts';
import { standingsAfter } from './standings.ts';

// The first sites of a sector are a wreck's, so they are stocked in every round.
const opened = openedMatch({ order: [0, 1], tunables: { ROUNDS: 3, WRECK_CARGO: 40, AMBUSH_TAKE: 0.25 } });
const take = (time: number, subject: number) => ({ deed: 'take' as const, time, subject });
const at = (time: number, deed: 'bank' | 'down' | 'ambushed') => ({ deed, time, subject: 0 });
const now = (match: Match) => standingsAfter(match, roundsClosed(match));
const banked = (match: Match) => now(match).seats.map((seat) => seat.banked);
const briefingOf = (match: Match, seat: number) =>
  sortieSetup(match, { round: roundsClosed(match) + 1, seat }).data.hotseat as Briefing;

describe('closing a round', () => {
  it('gives a contested cache to the earlier tick, even if that seat flew second', () => {
    const match = withRound(
      opened,
      { ledger: [take(100, 0), take(110, 1), at(200, 'bank')] },
      { ledger: [take(99, 0), take(111, 1), take(120, 2), at(900, 'bank')] },
    );
    expect(banked(match)).toEqual([40, 80]);
    expect(briefingOf(match, 0).news.beaten).toBe(40);
  });

  it('shares a cache that two seats took on one tick', () => {
    const ledger = [take(5, 0), at(9, 'bank')];
    expect(banked(withRound(opened, { ledger }, { ledger }))).toEqual([20, 20]);
  });

  it('takes half of the unbanked cargo from a pilot who goes down, and carries the rest over', () => {
    const match = withRound(opened, { ledger: [take(1, 0), at(2, 'bank'), take(3, 1), take(4, 2), at(5, 'down')] });
    expect(briefingOf(match, 0)).toMatchObject({ banked: 40, cargo: 40 });
  });

  it('doubles what is found in the final round, and not what was hoarded for it', () => {
    const hoarded = withRound(withRound(opened), { ledger: [take(1, 0)] });
    expect(banked(withRound(hoarded, { ledger: [at(1, 'bank')] }, { ledger: [take(1, 0), at(2, 'bank')] }))).toEqual([
      40, 80,
    ]);
  });

  it('gives the extra card to last place, and to nobody when all are level', () => {
    const trailing = (match: Match) => [0, 1].map((seat) => briefingOf(match, seat).trailing);
    expect(trailing(withRound(opened))).toEqual([false, false]);
    expect(trailing(withRound(opened, { ledger: [take(1, 0), at(2, 'bank')] }))).toEqual([false, true]);
  });

  it('arms an ambush for the next round, pays its owner and then clears it', () => {
    const hidden = { x: 10, y: 20, time: 30 };
    expect(briefingOf(withReport(opened, { hidden }), 1).ambushes).toEqual([]);
    const armed = withRound(opened, { hidden });
    expect(briefingOf(armed, 0).ambushes).toEqual([{ x: 10, y: 20, owner: 0, spotted: true, hiddenAt: 30 }]);
    expect(briefingOf(armed, 1).ambushes[0].spotted).toBe(false);
    const sprung = withRound(armed, {}, { ledger: [take(1, 0), at(2, 'ambushed'), at(3, 'bank')] });
    expect(banked(sprung)).toEqual([10, 30]);
    expect(now(sprung).ambushes).toEqual([]);
  });
});

describe('a sortie’s setup', () => {
  it('is the same whatever has been flown earlier in its round', () => {
    const flown = withReport(opened, { ledger: [take(1, 0), at(2, 'bank')], hidden: { x: 0, y: 0, time: 1 } });
    expect(sortieSetup(flown, { round: 1, seat: 1 })).toEqual(sortieSetup(opened, { round: 1, seat: 1 }));
  });

  it('has the rivals’ last flights as ghosts, and not the seat’s own', () => {
    const match = withRound(opened, { route: [1, 2] }, { route: [3, 4] });
    expect(briefingOf(match, 0).ghosts).toEqual([{ seat: 1, hull: match.openings[1].hull, route: [3, 4] }]);
  });

  it('keeps a cache on the map of a seat that has not seen it go', () => {
    const { stock, sector } = now(opened);
    const next = now(withRound(opened, {}, { ledger: stock.flatMap((cargo, site) => (cargo ? [take(1, site)] : [])) }));
    const gone = sector.sites.findIndex((_, site) => stock[site] > 0 && next.stock[site] === 0);
    const { known, stock: truth } = briefingOf(withRound(opened, { known: stock }, { ledger: [take(1, gone)] }), 0);
    expect([known[gone], truth[gone]]).toEqual([stock[gone], 0]);
  });
});
