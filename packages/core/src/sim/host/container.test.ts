import { expect, test, vi } from 'vitest';
import { createHost } from './container.ts';
import { defineService, defineSlot } from './slots.ts';

const words = defineSlot<string>('words');
const greeting = defineService<string>('greeting');
const name = defineService<string>('name', 'stranger');

test('a slot is valid when empty', () => {
  expect(createHost([]).all(words)).toEqual([]);
});

test('a slot is ordered by requirements and then id, and knows who filled it', () => {
  const plugins = [
    { id: 'a', requires: ['z'], provides: [words.fill('a1', 'a2')] },
    { id: 'z', provides: [words.fill('z1')] },
    { id: 'm', provides: [words.fill('m1')] },
  ];
  expect(createHost(plugins).all(words)).toEqual(['m1', 'z1', 'a1', 'a2']);
  expect(
    createHost(plugins.reverse())
      .owned(words)
      .map(({ plugin }) => plugin),
  ).toEqual(['m', 'z', 'a', 'a']);
});

test('a service is made once, from other services or their fallbacks', () => {
  const create = vi.fn((host) => `hello ${host.get(name)}`);
  const host = createHost([{ id: 'a', provides: [greeting.provide(create)] }]);
  expect([host.get(greeting), host.get(greeting)]).toEqual(['hello stranger', 'hello stranger']);
  expect(create).toHaveBeenCalledOnce();
});

test('a test swaps a service by rebinding it', () => {
  const host = createHost([], [name.provide(() => 'real'), greeting.provide(({ get }) => `hello ${get(name)}`)]);
  host.rebind(name, 'fake');
  expect(host.get(greeting)).toBe('hello fake');
});

test('a key declared by a second copy of a package is the same key', () => {
  const host = createHost([{ id: 'a', provides: [defineSlot<string>('words').fill('shared')] }]);
  expect(host.all(words)).toEqual(['shared']);
});

test.each([
  [[{ id: 'a' }, { id: 'a' }], 'Two plugins have the id "a": remove one'],
  [[{ id: 'a', requires: ['b'] }], 'Plugin "a" requires "b", which is not in this build: add "b" or remove "a".'],
  [
    [
      { id: 'a', requires: ['b'] },
      { id: 'b', requires: ['c'] },
      { id: 'c', requires: ['b'] },
    ],
    'in a cycle (b → c → b)',
  ],
  [
    [{ id: 'a', core: { min: 99 } }],
    'Plugin "a" needs core version 99 or later, but this is 2: update @fourship/core.',
  ],
  [[{ id: 'a', core: { min: 0, max: 0 } }], 'needs core version 0 to 0, but this is 2: update the plugin.'],
  [
    ['a', 'b'].map((id) => ({ id, provides: [name.provide(() => id)] })),
    'The service "name" is declared by "a" and by "b"',
  ],
])('a bad plugin list stops start-up with the plugin and the fix', (plugins, message) => {
  expect(() => createHost(plugins)).toThrow(message);
});

test('a missing service and a cycle of services are named', () => {
  expect(() => createHost([]).get(greeting)).toThrow('Nothing provides the service "greeting"');
  const host = createHost([], [name.provide(({ get }) => get(greeting)), greeting.provide(({ get }) => get(name))]);
  expect(() => host.resolveAll()).toThrow('(name → greeting → name)');
});

test('a service that falls back to null may be left unprovided', () => {
  expect(createHost([]).get(defineService<string | null>('optional', null))).toBeNull();
});
