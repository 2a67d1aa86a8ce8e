import { expect, test } from 'vitest';
import { armoury } from '../../shared/armoury.fixture.ts';
import { readTunablesFile } from '../../shared/files/tunables-file.ts';
import { keysOf } from '@fourship/core/sim';
import { serveLiveops } from '../liveops.fixture.ts';

const [DAMAGE, PRICE] = ['armoury.guns.rail.stats.damage', 'armoury.guns.rail.price'];

test('a content key is published, kept in history and answered by OFREP, like any tunable', async () => {
  const { publish, read, request } = await serveLiveops({ sim: [armoury] });
  expect((await publish({ [DAMAGE]: 17 })).status).toBe(200);
  expect(await read('/api/tunables')).toMatchObject({ revision: 1, values: { [DAMAGE]: 17 } });
  expect(await read('/api/tunables/history')).toMatchObject([{ values: { [DAMAGE]: 17 } }]);
  const flag = await request(`/ofrep/v1/evaluate/flags/${DAMAGE}`, { method: 'POST' });
  expect(await flag.json()).toMatchObject({ value: 17, variant: 'override' });
});

test("values that break their row's rule are refused, and so is a misspelt key", async () => {
  const { publish } = await serveLiveops({ sim: [armoury] });
  const refusal = async (values: object) => (await (await publish(values)).json()).detail;
  expect(await refusal({ [DAMAGE]: 1000 })).toContain('it must cost at least its damage');
  expect(await refusal({ 'armoury.guns.rail.stats.damgae': 1 })).toContain(`Did you mean ${DAMAGE}?`);
  expect((await publish({ [DAMAGE]: 1000, [PRICE]: 1000 })).status).toBe(200);
});

test('a file may hold content keys', () => {
  const csv = new TextEncoder().encode(`key,value\n${DAMAGE},17\narmoury.guns.rail.levels.0.damage,4`);
  expect(Object.keys(readTunablesFile(csv, 'guns.csv', keysOf([armoury])).values)).toHaveLength(2);
});
