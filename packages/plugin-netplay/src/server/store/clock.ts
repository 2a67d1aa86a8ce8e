import type { Database } from '@fourship/core/server';
import { sql, type RawBuilder } from 'kysely';

/** The database's own time, in milliseconds since 1970, so that the machines around it need not agree. */
export function databaseNow(dialect: Database['dialect']): RawBuilder<number> {
  return dialect === 'postgres'
    ? sql`(extract(epoch from clock_timestamp())::double precision * 1000)`
    : sql`(unixepoch('subsec') * 1000)`;
}
