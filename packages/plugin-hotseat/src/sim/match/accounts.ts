import { tunedFor, type Match, type Report, type Turn } from './match.ts';
import { settleCargo, type Settlement } from './settle-cargo.ts';
import { stakesOf, standingsAfter, type Standings } from './standings.ts';

/** Where a seat's cargo came from and went. What was carried, found or plundered is the sum of all the rest. */
export interface Accounts extends Readonly<Settlement> {
  /** Aboard at the start. */
  readonly carried: number;
  /** In the caches that it flew through, whoever got there first. */
  readonly found: number;
}

function accountsOf(carried: number, rounds: readonly Settlement[]): Accounts {
  const total = (line: keyof Settlement): number => rounds.reduce((sum, round) => sum + round[line], 0);
  const [banked, plunder, robbed, spilled, beaten] = (
    ['banked', 'plunder', 'robbed', 'spilled', 'beaten'] as const
  ).map(total);
  const cargo = rounds.at(-1)?.cargo ?? carried;
  const found = cargo + banked + robbed + spilled + beaten - carried - plunder;
  return { carried, found, cargo, banked, plunder, robbed, spilled, beaten };
}

/** A seat's accounts from the first of these standings to the last, as the rounds between them were settled. */
export function settledAccounts([first, ...later]: readonly Standings[], seat: number): Accounts {
  return accountsOf(
    first.seats[seat].settlement?.cargo ?? 0,
    later.flatMap(({ seats }) => seats[seat].settlement ?? []),
  );
}

/** A sortie's accounts as its pilot saw them, before anything that rivals did in the same round is counted. */
export function provisionalAccounts(match: Match, { round, seat }: Turn, report: Report): Accounts {
  const stakes = stakesOf(match, standingsAfter(match, round - 1));
  const alone = match.seats.map((_, other) => (other === seat ? report : { ...report, ledger: [] }));
  return accountsOf(stakes.cargo[seat], [settleCargo(alone, stakes, tunedFor(match))[seat]]);
}
