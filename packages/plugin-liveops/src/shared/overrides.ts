import {
  findTunableProblems,
  type Schema,
  type Tunable,
  type TunableProblem,
  type TunableValues,
} from '@fourship/core/sim';
import * as z from 'zod/mini';

/** The published values that stand in for defaults. */
export interface Overrides {
  readonly revision: number;
  readonly values: TunableValues;
}

/** One publish. `at` is an ISO 8601 time. */
export interface Revision extends Overrides {
  readonly note: string;
  readonly at: string;
}

/** What is live before the first publish. */
export const NO_OVERRIDES: Overrides = { revision: 0, values: {} };

/** The longest note, in UTF-16 units. */
export const MAX_NOTE_LENGTH = 2000;

const PROBLEMS_SPELLED_OUT = 10;

/** Checks the shape of values by key, but not their bounds. */
export const valuesSchema: Schema<TunableValues> = z.record(z.string(), z.number());

/** Checks a revision's number. */
export const revisionSchema: Schema<number> = z.int32().check(z.gte(0));

/** Checks what `GET /api/tunables` answers. */
export const overridesSchema: Schema<Overrides> = z.object({ revision: revisionSchema, values: valuesSchema });

/** Checks what `GET /api/tunables/history` answers. */
export const historySchema: Schema<Revision[]> = z.array(
  z.object({ revision: revisionSchema, values: valuesSchema, note: z.string(), at: z.string() }),
);

/** The values that this build can use: those that it declares, within their bounds. */
export function usableValues(tunables: readonly Tunable[], values: TunableValues): TunableValues {
  const bad = new Set(findTunableProblems(tunables, values).map(({ key }) => key));
  return Object.fromEntries(Object.entries(values).filter(([key]) => !bad.has(key)));
}

/** The stored values that no plugin in this build declares. Every publish keeps them as they are. */
export function foreignValues(tunables: readonly Tunable[], values: TunableValues): TunableValues {
  const declared = new Set(tunables.map(({ key }) => key));
  return Object.fromEntries(Object.entries(values).filter(([key]) => !declared.has(key)));
}

/** `offered` less the foreign values that it only repeats from `live`, which need no check. */
export function withoutKept<T>(
  tunables: readonly Tunable[],
  offered: Readonly<Record<string, T>>,
  live: TunableValues,
): Record<string, T> {
  const kept = foreignValues(tunables, live);
  return Object.fromEntries(Object.entries(offered).filter(([key, value]) => kept[key] !== value));
}

/** Why values were refused, short enough to read however many there are. */
export function describeProblems(problems: readonly TunableProblem[]): string {
  const sentences = problems.slice(0, PROBLEMS_SPELLED_OUT).map(({ message }) => message);
  const more = problems.length - sentences.length;
  return [...sentences, ...(more > 0 ? [`In all, ${problems.length} values are refused.`] : [])].join(' ');
}
