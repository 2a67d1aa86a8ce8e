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

test.each([
  [{ a: 1 }, ['old']],
  [{ a: 2 }, ['new']],
  [{}, ['added', 'new']],
])('a setup with the revisions %j gets the systems of its day', (revisions, expected) => {
  const system = (id, name, span) => ({ id, phase: 'move', run: () => name, ...span });
  const systems = [
    system('rule', 'old', { until: 2 }),
    system('rule', 'new', { since: 2 }),
    system('extra', 'added', { since: 3 }),
  ];
  expect(scheduleSystems([{ id: 'a', revision: 3, systems }], revisions).map(({ run }) => run())).toEqual(expected);
});
