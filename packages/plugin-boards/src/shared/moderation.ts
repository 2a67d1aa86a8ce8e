import type { Row } from './answers.ts';

/** A row as an operator sees it. */
export interface ModeratedRow extends Omit<Row, 'rank' | 'name' | 'yours'> {
  readonly name: string;
  /** A hash of the secret that owns it. */
  readonly owner: string;
  readonly hidden: boolean;
  readonly nameHidden: boolean;
  readonly ownerBarred: boolean;
}

/** A name that is hidden, or an owner who is barred. */
export interface Ban {
  readonly kind: 'name' | 'owner';
  readonly value: string;
  readonly by: string;
  readonly at: string;
}

/** What the console lists. */
export interface Moderation {
  readonly rows: readonly ModeratedRow[];
  /** There are rows after these. */
  readonly more: boolean;
  readonly bans: readonly Ban[];
  readonly waiting: number;
  readonly bytes: number;
  readonly maxBytes: number;
}

/** How many rows the console shows at a time. */
export const MODERATION_ROWS = 50;
