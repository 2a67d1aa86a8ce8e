import { expect, test } from 'vitest';
import { scheduleSystems, type System } from './schedule.ts';

const plugin = (id: string, ...systems: Omit<System, 'run'>[]) => ({
  id,
  revision: 1,
  systems: systems.map((system) => ({ ...system, run: () => undefined })),
});

test('systems run by phase, then by constraint, then by id', () => {
  const order = scheduleSystems([
    plugin('z', { id: 'first', phase: 'fire', before: ['a.one', 'absent.system'] }, { id: 'early', phase: 'move' }),
    plugin(
      'a',
      { id: 'two', phase: 'fire' },
      { id: 'one', phase: 'fire' },
      { id: 'last', phase: 'fire', after: ['one'] },
    ),
  ]);
  expect(order.map(({ id }) => id)).toEqual(['z.early', 'a.two', 'z.first', 'a.one', 'a.last']);
});

test('a cycle of systems is printed', () => {
  const plugins = [
    plugin('a', { id: 'x', phase: 'fire', after: ['b.y'] }),
    plugin('b', { id: 'y', phase: 'fire', after: ['a.x'] }),
  ];
  expect(() => scheduleSystems(plugins)).toThrow('fire phase wait for each other (a.x → b.y → a.x)');
});

test('an unknown phase and a repeated id are refused', () => {
  expect(() => scheduleSystems([plugin('a', { id: 'x', phase: 'draw' as never })])).toThrow(
    '"a.x" names the phase "draw"',
  );
  expect(() => scheduleSystems([plugin('a', { id: 'x', phase: 'move' }, { id: 'x', phase: 'fire' })])).toThrow('"a.x"');
});
