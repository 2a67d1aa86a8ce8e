import type { Point } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import type { Sector } from '../briefing.ts';
import { createSector } from '../sector.ts';
import { stockFor } from '../stock.ts';
import { multiplierIn } from '../systems/keep-time.ts';
import { reportsOf, tunedFor, type Match, type Report } from './match.ts';
import { settleCargo, type Settlement, type Stakes } from './settle-cargo.ts';

/** An ambush that lies armed. */
export interface Ambush extends Point {
  readonly owner: number;
  /** The round and the game time at which it was hidden. */
  readonly round: number;
  readonly time: number;
  /** The seats that know where it is. */
  readonly spottedBy: readonly number[];
}

/** How one seat stands between two rounds. */
export interface Standing {
  readonly banked: number;
  /** Its last sortie, and what that came to. Both are missing before the first round. */
  readonly report?: Report;
  readonly settlement?: Settlement;
}

/** How a match stands between two rounds. Every sortie of the coming round starts from this. */
export interface Standings {
  readonly sector: Sector;
  /** The coming round. */
  readonly round: number;
  readonly stock: readonly number[];
  readonly ambushes: readonly Ambush[];
  readonly seats: readonly Standing[];
}

function subjectsOf(reports: readonly Report[], wanted: string, count: number): Set<number> {
  const subjects = reports.flatMap(({ ledger }) =>
    ledger.filter(({ deed }) => deed === wanted).map(({ subject }) => subject),
  );
  if (subjects.some((subject) => subject >= count)) throw refusal('damaged', 'A sortie does not fit its sector.');
  return new Set(subjects);
}

/** What the coming round begins with. */
export function stakesOf(match: Match, { round, stock, ambushes, seats }: Standings): Stakes {
  return {
    worth: stock.map((cargo) => cargo * multiplierIn(round, tunedFor(match))),
    cargo: seats.map(({ settlement }) => settlement?.cargo ?? 0),
    owners: ambushes.map(({ owner }) => owner),
  };
}

function closeRound(match: Match, standings: Standings): Standings {
  const { sector, round, stock, ambushes, seats } = standings;
  const tuned = tunedFor(match);
  const reports = reportsOf(match, round);
  const taken = subjectsOf(reports, 'take', stock.length);
  const sprung = subjectsOf(reports, 'ambushed', ambushes.length);
  const settlements = settleCargo(reports, stakesOf(match, standings), tuned);
  const spotters = (index: number): number[] =>
    reports.flatMap(({ spotted }, seat) => (spotted.includes(index) ? [seat] : []));
  const left = stock.map((cargo, site) => (taken.has(site) ? 0 : cargo));
  return {
    sector,
    round: round + 1,
    stock: stockFor(match.rules.seed, round + 1, sector, left, tuned),
    ambushes: [
      ...ambushes.flatMap((ambush, index) => (sprung.has(index) ? [] : [{ ...ambush, spottedBy: spotters(index) }])),
      ...reports.flatMap(({ hidden }, owner) => (hidden ? [{ ...hidden, owner, round, spottedBy: [owner] }] : [])),
    ],
    seats: settlements.map((settlement, seat) => ({
      banked: seats[seat].banked + settlement.banked,
      report: reports[seat],
      settlement,
    })),
  };
}

/** The standings before the first round, and after each of the first `closed` rounds. */
export function historyOf(match: Match, closed: number): readonly Standings[] {
  const { seed } = match.rules;
  const sector = createSector(match.rules, match.seats.length);
  const stock = stockFor(seed, 1, sector, [], tunedFor(match));
  const history: Standings[] = [
    { sector, round: 1, stock, ambushes: [], seats: match.seats.map(() => ({ banked: 0 })) },
  ];
  for (let round = 0; round < closed; round++) history.push(closeRound(match, history[round]));
  return history;
}

/** The standings after the first `closed` rounds. */
export function standingsAfter(match: Match, closed: number): Standings {
  return historyOf(match, closed)[closed];
}

/** A seat's place, from 1. Seats with the same banked cargo share one. */
export function placeOf({ seats }: Standings, seat: number): number {
  return 1 + seats.filter(({ banked }) => banked > seats[seat].banked).length;
}

/** Whether a seat is in last place. When all are level, nobody is. */
export function isTrailing(standings: Standings, seat: number): boolean {
  const { seats } = standings;
  return placeOf(standings, seat) > 1 && seats.every(({ banked }) => banked >= seats[seat].banked);
}
