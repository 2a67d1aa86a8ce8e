import { findTunableProblems, type Schema, type Tunable, type TunableValues } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** The published values that stand in for defaults. */
export interface Overrides {
  readonly revision: number;
  readonly values: TunableValues;
}

/** What is live before the first publish. */
export const NO_OVERRIDES: Overrides = { revision: 0, values: {} };

/** The longest note, in UTF-16 units. */
export const MAX_NOTE_LENGTH = 2000;

/** Checks the shape of values by key, but not their bounds. */
export const valuesSchema: Schema<TunableValues> = z.record(z.string(), z.number());

/** Checks a revision's number. */
export const revisionSchema: Schema<number> = z.int32().check(z.gte(0));

/** Checks what `GET /api/tunables` answers. */
export const overridesSchema: Schema<Overrides> = z.object({ revision: revisionSchema, values: valuesSchema });

/** The values that this build declares, within their bounds. Together, they may still break a rule. */
export function withinBounds(tunables: readonly Tunable[], values: TunableValues): TunableValues {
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
