import { expect, test } from 'vitest';
import { definePlugin, defineService, providePerRun, type TickContext } from '../sim/index.ts';
import { speed, toy } from '../sim/toy.fixture.ts';
import { checkConformance } from './conformance.ts';

const options = { scenario: 'toy', ticks: 60 };
const planted = (run: (context: TickContext) => void) =>
  definePlugin({ id: 'planted', revision: 1, systems: [{ id: 'nudge', phase: 'settle', run }] });

test('a plugin whose state is all declared passes', () => {
  expect(checkConformance([toy, planted(({ pilots }) => void pilots.slots[0].y++)], options)).toEqual([]);
});

test('state planted in a module is caught, with the tick and the slice that it spoils', () => {
  let undeclared = 0;
  const [first] = checkConformance([toy, planted(({ pilots }) => void (pilots.slots[0].y = undeclared++))], options);
  expect(first).toMatch(/^A second run differs at tick 1 in "core.roster"/);
});

test("state planted in a run's service is caught only by restoring", () => {
  const memory = defineService<{ count: number }>('memory');
  const plugin = {
    ...planted(({ pilots, get }) => void (pilots.slots[0].y = get(memory).count++)),
    provides: [providePerRun(memory, () => ({ count: 0 }))],
  };
  const problems = checkConformance([toy, plugin], options);
  expect(problems[0]).toMatch(/^A new run restored to tick 50 differs at tick 51/);
  expect(problems.join()).not.toContain('A second run');
});

test('a tunable that nobody could use is reported', () => {
  const problems = checkConformance([{ ...toy, tunables: [{ ...speed, description: '' }] }], options);
  expect(problems).toEqual(['Toy.SPEED needs a label, a description and a group.']);
});

test('a plugin whose result hangs on its place in the alphabet is caught, until it declares an order', () => {
  const adding = planted(({ pilots }) => void pilots.slots[0].y++);
  const doubling = (id, order = {}) => ({
    id,
    revision: 1,
    systems: [{ id: 'double', phase: 'settle', run: ({ pilots }) => void (pilots.slots[0].y *= 2), ...order }],
  });
  const check = (plugin) => checkConformance([toy, adding, plugin], { ...options, plugin: plugin.id });
  expect(check(doubling('a'))).toEqual([expect.stringMatching(/^A run with the systems of "a" as late .* at tick 1 /)]);
  expect(check(doubling('z'))).toEqual([
    expect.stringMatching(/^A run with the systems of "z" as early .* at tick 1 /),
  ]);
  expect(check(doubling('z', { after: ['planted.nudge'] }))).toEqual([]);
});

test('a plugin that takes no part in the run does not pass', () => {
  expect(checkConformance([toy, { id: 'idle', revision: 1 }], { ...options, plugin: 'idle' })).toEqual([
    'The plugin "idle" takes no part in this run, so nothing of it was checked.',
  ]);
});
