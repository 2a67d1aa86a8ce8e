import { defineSlot, type Schema, type Slot, type TickContext } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { between } from './schemas.ts';

/** Multipliers on how hard a run is, on top of its difficulty. One that is left out is 1. */
export interface Handicap {
  /** How many enemies are kept on the field. */
  readonly crowd?: number;
  /** Of every enemy but a boss. */
  readonly health?: number;
  readonly bossHealth?: number;
  readonly damage?: number;
  readonly speed?: number;
  /** Of all that repairs a live ship. */
  readonly healing?: number;
  /** It grows from nothing, and is whole at this second on the schedule's clock. At once, when left out. */
  readonly bySecond?: number;
}

const factor = z.optional(between(0.1, 10));

/** For a row that holds a `Handicap`. */
export const handicapSchema: Schema<Handicap> = z.strictObject({
  crowd: factor,
  health: factor,
  bossHealth: factor,
  damage: factor,
  speed: factor,
  healing: factor,
  bySecond: z.optional(between(0, 86_400)),
});

/** Each is asked as a run starts, for every size of crew from 1 to 4, and may read only the setup. All are multiplied. */
export const handicaps: Slot<(context: TickContext, crew: number) => readonly Handicap[]> =
  defineSlot('survival.handicaps');
