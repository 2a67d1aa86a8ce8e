import { database } from '@fourship/core/server';
import { tunableSource } from '@fourship/core/sim';
import { startTestServer, type TestServerOptions } from '@fourship/kit/testing/server';
import { sql } from 'kysely';
import sim from 'virtual:fourship/sim';
import netplay from '../server/index.ts';
import { meter, type Meter } from '../server/load/meter.ts';
import { HARMLESS } from './admin.fixture.ts';

const harmless = {
  id: 'harmless',
  provides: [
    tunableSource.provide(() => ({
      current: () => ({ revision: 1, values: HARMLESS }),
      onChange: () => () => undefined,
    })),
  ],
};

const FREE: Meter = { now: () => performance.now(), cpu: () => 0 };

/**
 * The real server with rooms, in this process. Colyseus allows one at a time. Its rooms cost nothing unless `clocks` say
 * so, since the test's own clients share the process.
 */
export async function serveRooms({ clocks = FREE, ...options }: TestServerOptions & { clocks?: Meter } = {}) {
  const metered = { id: 'metered', provides: [meter.provide(() => clocks)] };
  const server = await startTestServer({
    sim,
    ...options,
    server: [...(options.server ?? [netplay, harmless]), metered],
  });
  return {
    ...server,
    port: Number(new URL(server.url).port),
    rooms: async () => (await server.signed('/api/rooms')).json(),
    metrics: async () => (await server.signed('/metrics')).text(),
    query: async (text: string) =>
      (await sql.raw<Record<string, unknown>>(text).execute(server.host.get(database).kysely)).rows,
  };
}
