import type { Schema } from '@fourship/core/sim';
import { ROLES, type Operator } from '@fourship/kit/sim';
import * as z from 'zod/mini';

/** The longest name, in UTF-16 units. */
export const MAX_NAME_LENGTH = 60;

/** A row of `GET /api/operators`. Times are ISO 8601. */
export interface OperatorRecord extends Operator {
  readonly addedAt: string;
  readonly addedBy: string;
  readonly revokedAt?: string;
  readonly revokedBy?: string;
}

/** What `POST /api/operators` answers. The token is never shown again. */
export interface NewOperator extends Operator {
  readonly token: string;
}

const operator = { name: z.string(), role: z.enum(ROLES) };

/** Checks an `OperatorRecord`. */
export const operatorRecordSchema: Schema<OperatorRecord> = z.object({
  ...operator,
  addedAt: z.string(),
  addedBy: z.string(),
  revokedAt: z.optional(z.string()),
  revokedBy: z.optional(z.string()),
});

/** Checks what `GET /api/operators` answers. */
export const operatorListSchema: Schema<OperatorRecord[]> = z.array(operatorRecordSchema);

/** Checks a `NewOperator`. */
export const newOperatorSchema: Schema<NewOperator> = z.object({ ...operator, token: z.string() });
