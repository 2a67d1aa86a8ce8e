import { createRandom } from '@fourship/core/sim';
import { OWNER_HEADER } from '@fourship/kit/sim';
import { sql } from 'kysely';
import { createHash } from 'node:crypto';
import { pino } from 'pino';
import { startServer } from '../../e2e/support/server.ts';
import { openPostgres } from '../../packages/kit/src/server/serve/store/open-database.ts';
import { openSqlite } from '../../packages/kit/src/server/serve/store/open-sqlite.ts';
import { openStore, type Db } from '../../packages/plugin-boards/src/server/store/tables.ts';
import type { Page } from '../../packages/plugin-boards/src/shared/answers.ts';
import { flightDocument } from '../../packages/plugin-boards/src/shared/documents.ts';
import { sumOfMetric } from '../support/metrics.ts';

const CPU = 'process_cpu_seconds_total';
const BOARD = 'sector-open';
const ROWS_A_STATEMENT = 1000;
const LOOKS = 100;

const gear = Array.from({ length: 6 }, (_, at) => ({ name: `Some weapon ${at}`, level: 8 }));
const builds = [{ slot: 0, hull: 'Kestrel', level: 40, weapons: gear, others: gear }];
const facts = JSON.stringify(flightDocument.write({ time: 54_000, won: true, bots: false, room: false, builds }));

const secretOf = (index: number): string => index.toString(16).padStart(32, '0');

/** One board and one size of crew, with many equal scores. The first owner is last. Replays are in a table of their own, which a page never reads. */
async function fill(db: Db, rows: number): Promise<void> {
  const random = createRandom(1, 'scores');
  for (let first = 0; first < rows; first += ROWS_A_STATEMENT) {
    const batch = Array.from({ length: Math.min(ROWS_A_STATEMENT, rows - first) }, (_, at) => {
      const index = first + at;
      const owner = createHash('sha256').update(secretOf(index)).digest('hex').slice(0, 32);
      const place = { board: BOARD, pilots: 1, hidden: 0, minus_score: index === 0 ? 0 : -1 - random.below(40_000) };
      const entered_at = new Date(index * 1000).toISOString();
      const names = { name: `Pilot ${index}`, name_key: `pilot${index}` };
      return { id: owner.slice(0, 18), owner, flight_mark: owner, entered_at, bytes: 0, facts, ...place, ...names };
    });
    await db.insertInto('boards_rows').values(batch).execute();
  }
}

/** Times whole requests to the built server. `database` is an empty PostgreSQL database, and SQLite is used without one. */
export async function measureRows(rows: number, database?: string): Promise<object> {
  const server = await startServer({ args: database ? ['--database', database] : [] });
  const store = database ? await openPostgres(database, pino(), 'bench') : openSqlite(server.data);
  async function time(path: string, ownerAt: (look: number) => number): Promise<object> {
    const times: number[] = [];
    const cpuBefore = await sumOfMetric([server], CPU);
    for (let look = 0; look < LOOKS; look++) {
      const began = performance.now();
      const answer = await fetch(`${server.url}/api/${path}`, { headers: { [OWNER_HEADER]: secretOf(ownerAt(look)) } });
      const { total, top, near } = (await answer.json()) as Page;
      times.push(performance.now() - began);
      if (total !== rows || ![...top, ...near].some(({ yours }) => yours)) throw new Error(`${path} lacks its rows.`);
    }
    times.sort((a, b) => a - b);
    const at = (share: number): number => Number(times[Math.ceil(share * LOOKS) - 1].toFixed(1));
    const serverCpuMs = Number(((1000 * ((await sumOfMetric([server], CPU)) - cpuBefore)) / LOOKS).toFixed(1));
    return { medianMs: at(0.5), p95Ms: at(0.95), worstMs: at(1), serverCpuMs };
  }
  try {
    const { db } = openStore(store);
    await fill(db, rows);
    // As its own autovacuum would have, while so many rows arrived.
    if (database) await sql`vacuum analyze boards_rows`.execute(db);
    return {
      store: store.dialect,
      rows,
      pageWithAnyRank: await time(`boards/${BOARD}/rows`, (look) => (look * 997) % rows),
      pageWithLastRank: await time(`boards/${BOARD}/rows`, () => 0),
      top100WithLastRank: await time(`boards/${BOARD}/rows?top=100`, () => 0),
    };
  } finally {
    await store.kysely.destroy();
    await server.stop();
  }
}
