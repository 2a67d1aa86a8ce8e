import type { Run, Schema } from '@fourship/core/sim';
import { headlineOf, readFigures, type FigureValues, type Headline } from '@fourship/kit/sim';
import * as z from 'zod/mini';

/** What the game said of a run when it was last stored. */
export interface StoredResults {
  readonly headline?: Headline;
  readonly figures: FigureValues;
  /** By roster slot. */
  readonly pilots: readonly FigureValues[];
}

const values = z.record(z.string(), z.number());

/** Checks `StoredResults`. */
export const resultsSchema: Schema<StoredResults> = z.object({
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
export function resultsOf(run: Run): StoredResults {
  return {
    headline: headlineOf(run),
    figures: readFigures(run, undefined, 'results'),
    pilots: run.pilots.slots.map(({ slot, present }) => (present ? readFigures(run, slot, 'results') : {})),
  };
}
