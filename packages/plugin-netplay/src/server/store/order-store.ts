import type { Database } from '@fourship/core/server';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import { databaseNow } from './clock.ts';

/** What an operator can order. The targets are a room's code, a seat's token hash, an address, and nothing. */
export type OrderKind = 'close' | 'remove' | 'bar' | 'drain';

interface OrderRow {
  kind: OrderKind;
  target: string;
  operator: string;
  given_at: number;
  /** Null for one that lasts until it is lifted. */
  expires_at: number | null;
}

/** An order that is in force, and the time at which it was read. */
export interface Order extends Readonly<OrderRow> {
  readonly now: number;
}

/** Operators' orders about rooms. They are in the store, so they reach every process and outlast a restart. */
export class OrderStore {
  private readonly db: Kysely<{ netplay_orders: OrderRow }>;
  private readonly now: RawBuilder<number>;

  constructor({ kysely, dialect }: Database) {
    this.db = kysely as Kysely<{ netplay_orders: OrderRow }>;
    this.now = databaseNow(dialect);
  }

  /** Gives an order, in place of any of that kind about that target. */
  async give(kind: OrderKind, target: string, operator: string, minutes?: number): Promise<void> {
    const expires_at = minutes === undefined ? null : sql<number>`${this.now} + ${sql.lit(minutes * 60_000)}`;
    const terms = { operator, given_at: this.now, expires_at };
    await this.db
      .insertInto('netplay_orders')
      .values({ kind, target, ...terms })
      .onConflict((conflict) => conflict.columns(['kind', 'target']).doUpdateSet(terms))
      .execute();
  }

  /** False if there was no such order. */
  async lift(kind: OrderKind, target: string): Promise<boolean> {
    const lifted = await this.db
      .deleteFrom('netplay_orders')
      .where((row) => row.and({ kind, target }))
      .returning('kind')
      .execute();
    return lifted.length > 0;
  }

  /** Newest first. */
  inForce(): Promise<Order[]> {
    return this.db
      .selectFrom('netplay_orders')
      .select(['kind', 'target', 'operator', 'given_at', 'expires_at', this.now.as('now')])
      .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', this.now)]))
      .orderBy('given_at', 'desc')
      .execute();
  }

  /** Forgets the orders that have run out, and the addresses in them. */
  async removeExpired(): Promise<void> {
    await this.db.deleteFrom('netplay_orders').where('expires_at', '<=', this.now).execute();
  }
}
