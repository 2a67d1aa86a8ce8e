import { setupSchema, type Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { chartSchema, MAX_SEATS, pointSchema, routeSchema, seatSchema, stockSchema } from '../../sim/briefing.ts';
import type { Match } from '../../sim/match/match.ts';
import { DEEDS } from '../../sim/state.ts';

const reportSchema = z.object({
  ledger: z.array(z.object({ deed: z.enum(DEEDS), time: z.uint32(), subject: z.uint32() })),
  route: routeSchema,
  end: pointSchema,
  loadout: z.record(z.string(), z.unknown()),
  chart: chartSchema,
  known: stockSchema,
  spotted: z.array(z.uint32()),
  hidden: z.optional(z.object({ x: z.number(), y: z.number(), time: z.uint32() })),
});

/** Checks a match that has been read from a save. */
export const matchSchema: Schema<Match> = z
  .object({
    rules: setupSchema,
    seats: z.array(z.object({ name: z.string(), human: z.boolean() })),
    quick: z.boolean(),
    order: z.array(seatSchema),
    openings: z
      .array(z.object({ hull: z.string(), weapon: z.string(), zone: z.int().check(z.gte(0), z.lte(2)) }))
      .check(z.maxLength(MAX_SEATS)),
    reports: z.array(reportSchema),
  })
  .check(
    z.refine(
      ({ seats, order }) => order.length === seats.length && seats.every((_, seat) => order.includes(seat)),
      'the order does not name each seat once',
    ),
    z.refine(
      ({ seats, openings, reports }) =>
        reports.length > 0 ? openings.length === seats.length : openings.length <= seats.length,
      'the openings do not match the seats',
    ),
  );
