import * as z from 'zod/mini';
import type { Schema } from '../schema.ts';
import type { Tunable } from '../tunables.ts';

type Bounds = Pick<Tunable, 'min' | 'max' | 'integer'>;

/** Stands in where a schema sets no bound. */
const FARTHEST = 1e9;

/** The schemas that the number at `path` in `value` must fit. */
function schemasAt(
  schema: Schema<unknown> | null | undefined,
  value: unknown,
  path: readonly string[],
): Schema<unknown>[] {
  if (!schema) return [];
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const [field, ...rest] = path;
  const here = (inner: Schema<unknown> | undefined): Schema<unknown>[] => schemasAt(inner, value, path);
  const within = (inner: Schema<unknown> | null | undefined): Schema<unknown>[] =>
    schemasAt(inner, (value as Record<string, unknown>)[field], rest);
  if ('innerType' in def) return here(def.innerType);
  switch (def.type) {
    case 'pipe':
      return here(def.in);
    case 'lazy':
      return here(def.getter());
    case 'intersection':
      return [...here(def.left), ...here(def.right)];
    case 'union':
      return here(def.options.find((option) => z.safeParse(option, value, { jitless: true }).success));
    case 'object':
      return within(field in def.shape ? def.shape[field] : def.catchall);
    case 'record':
      return within(def.valueType);
    case 'array':
      return within(def.element);
    case 'tuple':
      return within(def.items.at(Number(field)) ?? def.rest);
    default:
      return [schema];
  }
}

/**
 * The tightest bounds that these schemas put on one number of a row, which is now `current`. A bound that is itself
 * excluded, as in "more than 0", is left to the check of the whole row.
 */
export function boundsAt(
  schemas: readonly Schema<unknown>[],
  row: unknown,
  path: readonly string[],
  current: number,
): Bounds {
  const [lows, highs] = [[Math.min(-FARTHEST, current)], [Math.max(FARTHEST, current)]];
  let integer = false;
  for (const leaf of schemas.flatMap((schema) => schemasAt(schema, row, path))) {
    for (const part of [leaf, ...(leaf._zod.def.checks ?? [])]) {
      const { def } = (part as z.core.$ZodChecks)._zod;
      if (def.check === 'greater_than') lows.push(Number(def.value));
      if (def.check === 'less_than') highs.push(Number(def.value));
      if (def.check === 'number_format') integer ||= def.format.includes('int');
      if (def.check === 'number_format' && def.format === 'uint32') lows.push(0);
    }
  }
  return { min: Math.max(...lows), max: Math.min(...highs), integer };
}
