import type { Run, Schema } from '@fourship/core/sim';
import { headlineOf, readFigures } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import type { RunResults } from '../contract/index.ts';

const values = z.record(z.string(), z.number());

/** Checks `RunResults`. */
export const resultsSchema: Schema<RunResults> = z.object({
  headline: z.optional(
    z.object({
      text: z.string(),
      values: z.optional(z.record(z.string(), z.union([z.string(), z.number()]))),
      winners: z.optional(z.array(z.number())),
    }),
  ),
  figures: values,
  pilots: z.array(values),
});

/** A run's results as they stand. */
export function resultsOf(run: Run): RunResults {
  return {
    headline: headlineOf(run),
    figures: readFigures(run, undefined, 'results'),
    pilots: run.pilots.slots.map(({ slot, present }) => (present ? readFigures(run, slot, 'results') : {})),
  };
}
