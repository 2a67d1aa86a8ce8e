import { defineContent, type ContentTable } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** Something to go for. Its `measure`, `when`, `atLeast` and `atMost` name what `measures` put on a tally. */
export interface GoalRow {
  readonly id: string;
  readonly name: string;
  /** What to do. It is a message, and is given `target`, and `minutes` and `hours` for a target in seconds. */
  readonly description: string;
  /** The heading that it is listed under. */
  readonly group: string;
  /** It is reached when this comes to `target`. */
  readonly measure: string;
  readonly target: number;
  /** How its progress is written. A plain number when left out. */
  readonly unit?: 'seconds' | 'percent';
  /** The measure is added up over every run, and the goal has no conditions. Otherwise one run must reach it. */
  readonly lifelong?: boolean;
  /** Each must be so, such as `mode:mission`, `sector:belt`, `hull:wisp` or `gun:sabre`. */
  readonly when?: readonly string[];
  readonly atLeast?: Readonly<Record<string, number>>;
  /** A way of playing, such as `{ warps: 0 }`. It holds only for somebody who has flown the run from its start. */
  readonly atMost?: Readonly<Record<string, number>>;
  /** The ids of plugins without which it cannot be reached, and so is not offered. */
  readonly needs?: readonly string[];
  /**
   * Each is `KIND:ID`, and is locked until any goal that names it is reached. The kind is `hull`, `gun`, `paint`, a kind
   * of perk such as `relic`, or an option such as `sector`.
   */
  readonly unlocks?: readonly string[];
  readonly credits?: number;
}

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.minLength(1), z.maxLength(most));
const names = z.optional(z.array(text(128)).check(z.maxLength(16)));
const amount = z.number().check(z.gte(0), z.lte(1e9));
const limits = z.optional(z.record(text(128), amount));

/** Add a row to give players something more to do. */
export const goals: ContentTable<GoalRow> = defineContent<GoalRow>(
  'career.goals',
  z.object({
    id: text(64),
    name: text(64),
    description: text(240),
    group: text(64),
    measure: text(128),
    target: amount.check(z.gte(1)),
    unit: z.optional(z.enum(['seconds', 'percent'])),
    lifelong: z.optional(z.boolean()),
    when: names,
    atLeast: limits,
    atMost: limits,
    needs: names,
    unlocks: names,
    credits: z.optional(z.int().check(z.gte(0), z.lte(1e6))),
  }),
  { viewOnly: true },
);
