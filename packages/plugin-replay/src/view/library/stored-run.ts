import type { Entry, Flyer, RunFacts } from './entry.ts';

/** One row of the list: a run, however many stretches it was recorded in. */
export interface StoredRun extends RunFacts {
  readonly id: string;
  readonly updatedAt: number;
  readonly pinned: boolean;
  /** Its entries, in the order that they were begun. */
  readonly stretches: readonly Pick<Entry, 'id' | 'goesOn'>[];
}

/** Whether a row is of the run that a driver knew by this id. Each six hours of it have their own. */
export function isRowOf({ id }: StoredRun, runId: string): boolean {
  return id.startsWith(`${runId}/`);
}

/** Everybody once, by slot and then in the order that they flew it. */
export function distinctFlyers(flyers: readonly Flyer[]): Flyer[] {
  const byIdentity = new Map(flyers.map((flyer) => [JSON.stringify([flyer.slot, flyer.name, flyer.bot]), flyer]));
  return [...byIdentity.values()].sort((a, b) => a.slot - b.slot);
}

function runOf(entries: readonly Entry[]): StoredRun {
  const [{ runId, startedAt, mode, label }] = entries;
  const latest = entries.reduce((a, b) => (b.updatedAt >= a.updatedAt ? b : a));
  const { outcome, results } = entries.find((entry) => entry.outcome === 'won' || entry.outcome === 'lost') ?? latest;
  return {
    id: runId,
    startedAt,
    mode,
    label,
    updatedAt: latest.updatedAt,
    crew: distinctFlyers(entries.flatMap(({ crew }) => crew)),
    startTime: Math.min(...entries.map(({ startTime }) => startTime)),
    endTime: Math.max(...entries.map(({ endTime }) => endTime)),
    outcome,
    results,
    pinned: entries.some(({ pinned }) => pinned),
    stretches: entries.map(({ id, goesOn }) => ({ id, goesOn })),
  };
}

/** The runs that these entries make, newest first. */
export function groupIntoRuns(entries: readonly Entry[]): StoredRun[] {
  const byRun = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1))) {
    byRun.set(entry.runId, [...(byRun.get(entry.runId) ?? []), entry]);
  }
  return [...byRun.values()].map(runOf).reverse();
}
