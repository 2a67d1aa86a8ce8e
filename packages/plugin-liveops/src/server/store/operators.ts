import { database } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { FindOperator } from '@fourship/kit/server';
import { TOKEN_HOLDER, type Operator, type Role } from '@fourship/kit/sim';
import type { Kysely } from 'kysely';
import { createHash, randomBytes } from 'node:crypto';
import type { NewOperator, OperatorRecord } from '../../shared/operators.ts';

interface Row {
  token_hash: string;
  name: string;
  /** The name as it is compared, until it is revoked and so free again. */
  held_name: string | null;
  role: Role;
  added_at: string;
  added_by: string;
  revoked_at: string | null;
  revoked_by: string | null;
}

/** The named operators. */
export interface OperatorStore {
  /** Oldest first, with those who were revoked. */
  list(): Promise<OperatorRecord[]>;
  /** Undefined if somebody has that name. */
  add(operator: Operator, by: string): Promise<NewOperator | undefined>;
  /** Undefined if nobody has that name. */
  revoke(name: string, by: string): Promise<OperatorRecord | undefined>;
}

const tablesOf = (host: Host): Kysely<{ liveops_operators: Row }> => host.get(database).kysely.withTables();

/** A token is 192 random bits, so a slow hash would add nothing. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Names that differ only in case or in how they are encoded are one name. */
const compared = (name: string): string => name.trim().normalize('NFKC').toLowerCase();

/** Reads and writes the operators' table. */
export function createOperatorStore(host: Host): OperatorStore {
  const tables = tablesOf(host);
  return {
    list: async () =>
      (await tables.selectFrom('liveops_operators').selectAll().orderBy('added_at').execute()).map(recordIn),
    async add({ name, role }, by) {
      if (compared(name) === TOKEN_HOLDER.name) return undefined;
      const token = randomBytes(24).toString('hex');
      const added = await tables
        .insertInto('liveops_operators')
        .values({
          token_hash: hashOf(token),
          name,
          held_name: compared(name),
          role,
          added_at: new Date().toISOString(),
          added_by: by,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning(['name', 'role'])
        .executeTakeFirst();
      return added && { name, role, token };
    },
    async revoke(name, by) {
      const row = await tables
        .updateTable('liveops_operators')
        .set({ held_name: null, revoked_at: new Date().toISOString(), revoked_by: by })
        .where('held_name', '=', compared(name))
        .returningAll()
        .executeTakeFirst();
      return row && recordIn(row);
    },
  };
}

/** Asks the store at every request, so that a revocation holds at once on every process. */
export default function findOperator(host: Host): FindOperator {
  const columns = tablesOf(host).selectFrom('liveops_operators').select(['name', 'role', 'revoked_at']);
  return async (token) => {
    const row = await columns.where('token_hash', '=', hashOf(token)).executeTakeFirst();
    return row && (row.revoked_at === null ? { name: row.name, role: row.role } : 'revoked');
  };
}

function recordIn({ name, role, added_at, added_by, revoked_at, revoked_by }: Row): OperatorRecord {
  return {
    name,
    role,
    addedAt: added_at,
    addedBy: added_by,
    revokedAt: revoked_at ?? undefined,
    revokedBy: revoked_by ?? undefined,
  };
}
