import { TICKS_PER_SECOND, type Frame } from '@fourship/core/sim';
import { field, killed } from '@fourship/plugin-survival/contract';
import type { Bookkeeper, Flight, FlightLog, LedgerEntry, PayItem, Profile } from '../contract/index.ts';
import { afterDaily, claim, earn, itemsOf, sumOf, type Result } from './earnings.ts';
import { withEntry } from './ledger.ts';
import { plus } from './profile.ts';

/** A run that is left sooner than this was never really flown. */
const SHORTEST_SECONDS = 30;

/** A run to follow. */
export interface FlightPlan extends Omit<Flight, 'slots' | 'log'> {
  readonly log: FlightLog;
  /** Its day, if it is a daily run. */
  readonly day?: string;
}

/** A profile that is up to date with a flight. */
export interface Settled {
  readonly profile: Profile;
  readonly entry: LedgerEntry;
  readonly items: readonly PayItem[];
  readonly news: readonly string[];
}

/** Counts a run's frames, and brings any profile up to date with them. */
export interface Followed {
  readonly frame: (frame: Frame) => void;
  /** Pays what the run has not had yet, so it may be called any number of times. `home` names this browser. */
  readonly settle: (profile: Profile, home: string) => Settled;
}

/** The log of a run that has not been seen before. */
export function blankLog(): FlightLog {
  return { time: 0, ticks: 0, kills: 0, books: {} };
}

function resultOf({ run, log, isTurn }: FlightPlan): Result {
  const { heat } = run.setup.options;
  return {
    seconds: Math.floor(log.ticks / TICKS_PER_SECOND),
    kills: log.kills,
    // Whoever joins for the last moments has not won it.
    won: run.outcome === 'won' && !isTurn && log.ticks * 2 >= run.time,
    difficulty: run.get(field).rules.difficulty,
    heat: typeof heat === 'number' && run.revision('heat') > 0 ? heat : 0,
  };
}

function payForFlying(profile: Profile, plan: FlightPlan, paid: number | undefined, home: string): Profile {
  const result = resultOf(plan);
  const { seconds, kills, won } = result;
  const paidUp = earn(profile, home, sumOf(itemsOf(result)) - (paid ?? 0));
  if (plan.isTurn) return paidUp;
  const counted = {
    ...paidUp,
    runs: plus(profile.runs, Number(paid === undefined)),
    wins: plus(profile.wins, Number(won)),
  };
  return plan.day === undefined ? counted : afterDaily(counted, { day: plan.day, seconds, kills, won });
}

/** Only the time in which one of `isMine` is in the run counts, and no game time counts twice. */
export function followFlight(
  plan: FlightPlan,
  isMine: (slot: number) => boolean,
  keepers: readonly Bookkeeper[],
): Followed {
  const { id, run, log } = plan;
  const slots: number[] = [];
  const flight: Flight = { ...plan, slots };
  const books = keepers.map((keeper) => [keeper.id, keeper.open(flight, (log.books[keeper.id] ??= {}))] as const);

  function findSlots(): void {
    slots.length = 0;
    for (const { slot, parked } of run.pilots.present) if (!parked && isMine(slot)) slots.push(slot);
  }

  function frame(taken: Frame): void {
    if (run.time < log.time) return;
    const flown = run.time > log.time;
    log.time = run.time;
    findSlots();
    if (slots.length === 0) return;
    if (flown) {
      log.ticks++;
      // Tallied as they happen, because a pilot who leaves takes their own count with them.
      log.kills += run.events(killed).count;
    }
    for (const [, book] of books) book.frame(taken, flown);
  }

  function settle(before: Profile, home: string): Settled {
    const had = before.ledger.find((entry) => entry.id === id) ?? { id, prizes: 0, closed: false, booked: {} };
    const closed = run.outcome !== 'running';
    const isCounted = closed || log.ticks >= SHORTEST_SECONDS * TICKS_PER_SECOND;
    const items = itemsOf(resultOf(plan));
    const settled = (profile: Profile, entry: LedgerEntry, news: string[]): Settled => ({
      profile,
      entry,
      news,
      items: entry.prizes > 0 ? [...items, { id: 'prizes', credits: entry.prizes }] : items,
    });
    if (had.closed) return settled(before, had, []);

    let profile = isCounted ? payForFlying(before, plan, had.paid, home) : before;
    const { credits } = profile;
    const booked = { ...had.booked };
    const news: string[] = [];
    for (const [keeper, book] of books) {
      const settlement = book.settle(profile, booked[keeper], isCounted);
      profile = settlement.prizes.reduce(claim, settlement.profile);
      booked[keeper] = settlement.booked;
      news.push(...settlement.news);
    }
    const entry: LedgerEntry = {
      ...had,
      ...(isCounted && { paid: plus(Math.max(had.paid ?? 0, sumOf(items)), 0) }),
      prizes: plus(had.prizes, profile.credits - credits),
      closed,
      booked,
      log: JSON.parse(JSON.stringify(log)) as FlightLog,
    };
    return settled({ ...profile, ledger: withEntry(profile.ledger, entry) }, entry, news);
  }

  findSlots();
  return { frame, settle };
}
