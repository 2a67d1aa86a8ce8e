import { TICKS_PER_SECOND, type Frame } from '@fourship/core/sim';
import type { Flight } from '@fourship/plugin-hangar/contract';
import type { GoalRow, Tally } from '../contract/index.ts';
import type { Content } from './content.ts';
import { MEASURES } from './measures/index.ts';

/** Somebody who has missed more of a run than this cannot be said to have flown it in a certain way. */
const MOST_MISSED_TICKS = 45 * TICKS_PER_SECOND;

/** What has been seen of one flight. */
export interface Judge {
  readonly frame: (frame: Frame, flown: boolean) => void;
  /** A count, or how something stood when it was last judged. */
  readonly get: (name: string) => number;
  /** The names of all that has been counted or noted. */
  readonly seen: ReadonlySet<string>;
  /** The names that were last noted. */
  readonly noted: ReadonlyMap<string, number>;
  /** The best that it has done towards each goal, by id. */
  readonly best: ReadonlyMap<string, number>;
}

function meets({ when = [], atLeast = {}, atMost }: GoalRow, get: Tally['get'], isWhole: boolean): boolean {
  return (
    when.every((name) => get(name) > 0) &&
    Object.entries(atLeast).every(([name, least]) => get(name) >= least) &&
    (!atMost || (isWhole && Object.entries(atMost).every(([name, most]) => get(name) <= most)))
  );
}

/** Measures a flight, and judges every goal each second and at the end. */
export function judgeFlight(content: Content, { run, log, slots }: Flight, counts: Record<string, number>): Judge {
  const all = [...MEASURES, ...content.measures];
  const [noted, best, seen] = [new Map<string, number>(), new Map<string, number>(), new Set<string>()];
  const countOf = (name: string): number => (Object.hasOwn(counts, name) ? counts[name] : 0);
  const tally: Tally = {
    run,
    slots,
    get seconds() {
      return Math.floor(log.ticks / TICKS_PER_SECOND);
    },
    get: (name) => noted.get(name) ?? countOf(name),
    add: (name, amount = 1) => void (counts[name] = countOf(name) + amount),
    set: (name, value) => void (counts[name] = value),
    note: (name, value = 1) => void noted.set(name, Math.max(value, noted.get(name) ?? 0)),
  };

  function judge(): void {
    noted.clear();
    for (const { read } of all) read?.(tally);
    for (const name of [...noted.keys(), ...Object.keys(counts)]) seen.add(name);
    const isWhole = run.time - log.ticks <= MOST_MISSED_TICKS;
    for (const goal of content.goals) {
      if (goal.lifelong || !meets(goal, tally.get, isWhole)) continue;
      best.set(goal.id, Math.max(best.get(goal.id) ?? 0, tally.get(goal.measure)));
    }
  }

  // A flight that goes on from a snapshot may be settled before its next second, or have ended already.
  if (slots.length > 0 && log.ticks > 0) judge();
  return {
    get: tally.get,
    seen,
    noted,
    best,
    frame(frame, flown) {
      for (const measure of all) measure.frame?.(tally, frame);
      if (flown) for (const { count } of all) count?.(tally);
      const isSecond = flown && log.ticks % TICKS_PER_SECOND === 0;
      if (isSecond) for (const { each } of all) each?.(tally);
      if (isSecond || run.outcome !== 'running') judge();
    },
  };
}
