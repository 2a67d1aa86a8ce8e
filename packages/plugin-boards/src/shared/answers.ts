import type { Schema } from '@fourship/core/sim';
import type { MessageValues } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { boardSchema, flightSchema, type Board, type FlightFacts } from './documents.ts';

/** One run on a board. */
export interface Row extends FlightFacts {
  readonly id: string;
  readonly board: string;
  readonly rank: number;
  /** Null once an operator has hidden it. */
  readonly name: string | null;
  readonly score: number;
  readonly pilots: number;
  readonly enteredAt: string;
  /** Whether it belongs to whoever asked. */
  readonly yours: boolean;
}

/** A board for one size of crew. */
export interface Page {
  readonly board: Board;
  readonly total: number;
  readonly top: readonly Row[];
  /** The asker's row and those beside it, less any that are in `top`. */
  readonly near: readonly Row[];
}

/** An entry that is on the board. If its owner has done better there, that row stands, with the score `best`. */
export interface Accepted {
  readonly state: 'accepted';
  readonly score: number;
  readonly best: number;
  readonly rank: number;
  readonly pilots: number;
}

/** An entry that is not. `reason` is in English. */
export interface Refused {
  readonly state: 'refused';
  readonly code: string;
  readonly values: MessageValues;
  readonly reason: string;
}

/** How an entry ends. */
export type Verdict = Accepted | Refused;

/** How an entry stands. */
export type Progress = Verdict | { readonly state: 'waiting'; readonly ahead: number };

const count = z.int();

/** Checks a list of rows. */
export const rowsSchema: Schema<Row[]> = z.array(
  z.extend(flightSchema, {
    id: z.string(),
    board: z.string(),
    rank: count,
    name: z.nullable(z.string()),
    score: count,
    pilots: count,
    enteredAt: z.string(),
    yours: z.boolean(),
  }),
);

/** Checks a list of boards. */
export const boardsSchema: Schema<Board[]> = z.array(boardSchema);

/** Checks a `Page`. */
export const pageSchema: Schema<Page> = z.object({
  board: boardSchema,
  total: count,
  top: rowsSchema,
  near: rowsSchema,
});

/** Checks the answer to an entry. */
export const ticketSchema: Schema<{ ticket: string }> = z.object({ ticket: z.string() });

/** Checks a refusal's values. */
export const valuesSchema: Schema<MessageValues> = z.record(z.string(), z.union([z.string(), z.number()]));

/** Checks a `Progress`. */
export const progressSchema: Schema<Progress> = z.union([
  z.object({ state: z.literal('waiting'), ahead: count }),
  z.object({ state: z.literal('accepted'), score: count, best: count, rank: count, pilots: count }),
  z.object({ state: z.literal('refused'), code: z.string(), values: valuesSchema, reason: z.string() }),
]);
