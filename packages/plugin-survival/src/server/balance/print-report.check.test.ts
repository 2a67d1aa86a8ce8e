import { expect, test } from 'vitest';
import { fourship } from '../../../../../e2e/support/server.ts';

test('soak --report measures whole missions, and fails when a figure misses its aim', () => {
  const { status, stdout } = fourship([
    'soak',
    '--report',
    '--runs',
    '2',
    '--pilots',
    '1',
    '--sector',
    'open',
    '--set',
    'Weapon.DAMAGE=0.1',
    '--set',
    'Pilot.SPEED=100',
    '--json',
  ]);
  const { runs, failures, figures } = JSON.parse(stdout);
  expect(runs).toMatchObject([
    { seed: 1, outcome: 'lost' },
    { seed: 2, outcome: 'lost' },
  ]);
  expect(figures).toContainEqual({ name: 'Missions won, 1 pilot', value: 0, unit: '%', min: 30, max: 70, ok: false });
  expect([failures, status]).toEqual([[], 1]);
});

test('soak --report refuses a flag that it would have to ignore', () => {
  const { status, stderr } = fourship(['soak', '--ticks', '60', '--report']);
  expect([status, stderr]).toEqual([2, '--report flies whole missions of this build, so it does not take --ticks.\n']);
});
