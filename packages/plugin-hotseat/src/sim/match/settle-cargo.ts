import { downLoss } from '../systems/recover-pilot.ts';
import { ambushTake } from '../systems/spring-ambushes.ts';
import type { Tuned } from '../tuned.ts';
import type { Report } from './match.ts';

/** What a round did to one seat's cargo. */
export interface Settlement {
  /** Still aboard. */
  cargo: number;
  /** Banked in the round, plunder included. */
  banked: number;
  /** What its ambushes took from rivals. */
  plunder: number;
  /** What rivals' ambushes took from it. */
  robbed: number;
  /** Lost by going down. */
  spilled: number;
  /** Cargo in caches that a rival reached sooner. */
  beaten: number;
}

/** What a round began with. */
export interface Stakes {
  /** What each site's cache counts for. */
  readonly worth: readonly number[];
  /** What each seat had aboard. */
  readonly cargo: readonly number[];
  /** The seat that hid each ambush. */
  readonly owners: readonly number[];
}

/** For each site that anyone took: the earliest game time, and how many seats took it just then. */
function firstClaims(reports: readonly Report[]): Map<number, { time: number; count: number }> {
  const claims = new Map<number, { time: number; count: number }>();
  for (const { deed, time, subject } of reports.flatMap(({ ledger }) => ledger)) {
    if (deed !== 'take') continue;
    const first = claims.get(subject);
    if (!first || time < first.time) claims.set(subject, { time, count: 1 });
    else if (time === first.time) first.count++;
  }
  return claims;
}

/**
 * Goes through each seat's ledger again, counting only the caches that it reached first. Seats that reached one on
 * the same tick share it, so the turn order decides nothing.
 */
export function settleCargo(reports: readonly Report[], { worth, cargo, owners }: Stakes, tuned: Tuned): Settlement[] {
  const claims = firstClaims(reports);
  const settlements = cargo.map((aboard) => ({
    cargo: aboard,
    banked: 0,
    plunder: 0,
    robbed: 0,
    spilled: 0,
    beaten: 0,
  }));
  settlements.forEach((seat, index) => {
    const lose = (share: number): number => {
      const lost = Math.floor(seat.cargo * share);
      seat.cargo -= lost;
      return lost;
    };
    for (const { deed, time, subject } of reports[index].ledger) {
      if (deed === 'take') {
        const first = claims.get(subject);
        const won = first?.time === time ? Math.floor(worth[subject] / first.count) : 0;
        seat.cargo += won;
        seat.beaten += worth[subject] - won;
      } else if (deed === 'bank') {
        seat.banked += lose(1);
      } else if (deed === 'down') {
        seat.spilled += lose(tuned(downLoss));
      } else {
        const taken = lose(tuned(ambushTake));
        seat.robbed += taken;
        settlements[owners[subject]].plunder += taken;
      }
    }
  });
  return settlements.map((seat) => ({ ...seat, banked: seat.banked + seat.plunder }));
}
