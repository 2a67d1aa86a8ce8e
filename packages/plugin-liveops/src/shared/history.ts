import type { Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { overlayShape, type Overlay } from './overlays.ts';
import { revisionSchema, valuesSchema, type Overrides } from './overrides.ts';

/** One publish. `at` is an ISO 8601 time. `overlays` and `message` are left out when they are empty. */
export interface Revision extends Overrides {
  readonly overlays?: readonly Overlay[];
  readonly message?: string;
  readonly note: string;
  readonly at: string;
  /** The operator's name. */
  readonly by: string;
}

/** Checks what `GET /api/tunables/history` answers. */
export const historySchema: Schema<Revision[]> = z.array(
  z.object({
    revision: revisionSchema,
    values: valuesSchema,
    overlays: z.optional(z.array(z.object(overlayShape))),
    message: z.optional(z.string()),
    note: z.string(),
    at: z.string(),
    by: z.string(),
  }),
);
