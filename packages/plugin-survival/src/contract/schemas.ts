import type { Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import type { Look } from './art.ts';
import { RARITIES, ROLES } from './card-tags.ts';
import { PILOT_STATS, WEAPON_STATS, type PilotStats, type WeaponStats } from './stats.ts';

// Parts that the contract's schemas share. They are not exported from it, and may only ever be widened.

/** The id of a row or a behaviour. */
export const idSchema = z.string().check(z.minLength(1), z.maxLength(64));

export const between = (min: number, max: number): z.ZodMiniNumber<number> => z.number().check(z.gte(min), z.lte(max));

const unit = between(0, 1);

const lookSchema: Schema<Look> = z.object({
  like: z.optional(idSchema),
  colour: z.optional(z.tuple([unit, unit, unit])),
  icon: z.optional(z.string().check(z.maxLength(2000))),
  outline: z.optional(z.array(between(-2, 2)).check(z.minLength(6), z.maxLength(64))),
  model: z.optional(idSchema),
});

/** The fields of a `NamedRow`, to spread into a row's schema. */
export const namedRowShape = {
  id: idSchema,
  name: z.string().check(z.minLength(1), z.maxLength(64)),
  description: z.string().check(z.maxLength(240)),
  look: z.optional(lookSchema),
  rarity: z.optional(z.enum(RARITIES)),
  roles: z.optional(z.array(z.enum(ROLES)).check(z.maxLength(2))),
  worksWith: z.optional(z.array(idSchema).check(z.maxLength(16))),
};

export const pilotStatsSchema: Schema<Partial<PilotStats>> = z.partialRecord(z.enum(PILOT_STATS), between(-1000, 1000));

export const weaponStatsSchema: Schema<Partial<WeaponStats>> = z.partialRecord(
  z.enum(WEAPON_STATS),
  between(-10_000, 10_000),
);
