import { operatorSources } from '@fourship/kit/server';
import { startTestServer, temporaryFolder, TEST_TOKEN } from '@fourship/kit/testing/server';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import netplay from './index.ts';
import { testOrders } from './orders.fixture.ts';

testOrders(async () => ({ data: temporaryFolder() }));

test('a viewer gives no orders, and only an admin drains', async () => {
  const find = async (role: string) =>
    role === 'viewer' || role === 'editor' ? ({ name: role, role } as const) : undefined;
  const people = { id: 'people', provides: [operatorSources.fill({ load: async () => ({ default: () => find }) })] };
  const { request } = await startTestServer({ server: [netplay, people], sim });
  async function refused(method: string, path: string) {
    const tokens = ['viewer', 'editor', TEST_TOKEN];
    const answers = await Promise.all(
      tokens.map((token) => request(path, { method, headers: { 'Fourship-Token': token } })),
    );
    return tokens.filter((_, index) => answers[index].status === 403);
  }
  for (const path of ['rooms/CCCCCC', 'rooms/CCCCCC/seats/1', 'bars/192.0.2.1']) {
    expect(await refused('DELETE', `/api/${path}`)).toEqual(['viewer']);
  }
  for (const method of ['GET', 'POST']) expect(await refused(method, '/api/bars')).toEqual(['viewer']);
  for (const path of ['/api/drain', '/api/drain/process']) {
    for (const method of ['PUT', 'DELETE']) expect(await refused(method, path)).toEqual(['viewer', 'editor']);
  }
  expect(await refused('GET', '/api/drain')).toEqual([]);
});
