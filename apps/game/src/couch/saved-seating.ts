import { MAX_NAME_LENGTH, type Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** How a run was being flown, beyond what its own state says. */
export type SavedSeating = {
  /** By roster slot: what each pilot's device is known by, and their name. */
  readonly pilots: readonly { readonly device: readonly string[]; readonly name?: string }[];
  readonly solo?: boolean;
  readonly autopilot?: boolean;
  /** Its rules are not a menu's, so playing it again earns nothing. */
  readonly borrowed?: boolean;
  /** Playing it again keeps its seed, as the daily run does. */
  readonly sameSeed?: boolean;
};

const flag = z.optional(z.boolean());
const name = z.optional(z.string().check(z.maxLength(MAX_NAME_LENGTH)));

/** It only says who sits where, so one that cannot be read costs nobody their run. */
export const savedSeatingSchema: Schema<SavedSeating> = z.catch(
  z.object({
    pilots: z.array(z.object({ device: z.array(z.string()), name })),
    solo: flag,
    autopilot: flag,
    borrowed: flag,
    sameSeed: flag,
  }),
  { pilots: [] },
);
