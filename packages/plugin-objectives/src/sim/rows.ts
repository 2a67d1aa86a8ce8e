import { defineContent, type ContentTable } from '@fourship/core/sim';
import { msg, paramsSchema, type Params } from '@fourship/kit/sim';
import { enemyKinds } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';
import { CARRIER, carrier } from './tasks/carrier.ts';

/** Something optional for a crew to do. */
export interface ObjectiveRow {
  readonly id: string;
  /** What to do, in a few words. */
  readonly name: string;
  /** The id of one of the plugin's tasks. */
  readonly task: string;
  /** The task's numbers. Any that are left out take its defaults. */
  readonly params?: Params;
  /** Seconds from the start of the one before it, or of the run. */
  readonly after: number;
  /** Seconds for which it is open. */
  readonly seconds: number;
  /** How far from the crew it appears. */
  readonly distance: number;
}

const word = z.string().check(z.minLength(1), z.maxLength(64));
const between = (min: number, max: number): z.ZodMiniNumber => z.number().check(z.gte(min), z.lte(max));

/** A run goes through them in an order of its seed's, and then round again. */
export const objectives: ContentTable<ObjectiveRow> = defineContent<ObjectiveRow>(
  'objectives.objectives',
  z.object({
    id: word,
    name: word,
    task: word,
    params: z.optional(paramsSchema),
    after: between(1, 3600),
    seconds: between(5, 600),
    distance: between(0, 2000),
  }),
  { needs: ({ task }) => (task === carrier.id ? [[enemyKinds, CARRIER.id]] : []) },
);

export const OBJECTIVES: readonly ObjectiveRow[] = [
  { id: 'beacon', name: msg('Hold the beacon'), task: 'beacon', after: 115, seconds: 55, distance: 750 },
  { id: 'hauler', name: msg('Escort the hauler'), task: 'hauler', after: 115, seconds: 70, distance: 600 },
  { id: 'carrier', name: msg('Hunt the carrier'), task: 'carrier', after: 115, seconds: 55, distance: 650 },
  { id: 'switches', name: msg('Light both switches'), task: 'switches', after: 115, seconds: 55, distance: 700 },
];
