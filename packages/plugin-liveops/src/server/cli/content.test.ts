import { runTestCommand } from '@fourship/kit/testing/server';
import { expect, test } from 'vitest';
import { armoury } from '../../shared/armoury.fixture.ts';
import liveops from '../index.ts';

const content = (...args: string[]) => runTestCommand(['content', ...args], { sim: [armoury], server: [liveops] });

test('the command lists the tables with their rows, and each number with its bounds', async () => {
  expect(JSON.parse((await content('tables', '--json')).stdout)).toEqual({ 'armoury.guns': ['rail', 'pea', 'beam'] });
  const listed = JSON.parse((await content('list', '--json')).stdout);
  expect(listed).toHaveLength(10);
  expect(listed[0]).toMatchObject({ key: 'armoury.guns.rail.price', default: 900, min: 0, max: 5000, integer: true });
});

test('the list can be narrowed to a row, and a row that is not there is refused', async () => {
  expect((await content('list', 'armoury.guns.pea')).stdout.trim().split('\n')).toHaveLength(3);
  expect(await content('list', 'armoury.guns.pe')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No content key'),
  });
});
