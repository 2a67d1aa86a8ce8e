import { temporaryFolder } from '@fourship/kit/testing/server';
import Sqlite from 'libsql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { REPORT, serveLiveops } from '../liveops.fixture.ts';
import { testStore } from './suite.fixture.ts';

testStore(async () => ({ data: temporaryFolder() }));

test('the sample of the first schema opens whole', async () => {
  const data = temporaryFolder();
  const dump = readFileSync(new URL('../../../samples/database-v1.sql', import.meta.url), 'utf8');
  new Sqlite(join(data, 'fourship.sqlite')).exec(dump);
  // Before its report is past the retention limit.
  vi.setSystemTime('2026-01-02');
  onTestFinished(() => void vi.useRealTimers());
  const { read } = await serveLiveops({ data });
  const at = '2026-01-01T12:00:00.000Z';
  expect(await read('/api/tunables/history')).toEqual([
    { revision: 1, values: { 'Toy.SPEED': 4 }, note: 'Faster', at, by: 'console-token' },
  ]);
  expect(await read('/api/runs')).toEqual([{ ...REPORT, pilotCount: 1, at }]);
  expect((await read('/api/runs/summary')).total).toMatchObject({ runs: 1, lost: 1 });
});
