import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineContent } from '../content.ts';
import { createHost } from './container.ts';
import { defineService, defineSlot } from './slots.ts';

const plugin = (id, given, requires = []) => ({ id, requires, provides: [given].flat() });

describe('a service', () => {
  const drink = defineService<string>('drink', 'water');
  const tea = plugin(
    'm',
    drink.provide(() => 'tea'),
  );
  const adding = (what) => drink.wrap((stock) => `${stock} with ${what}`);

  test.each(['a', 'z'])('is replaced by a plugin called %s, and the stock one is never made', (id) => {
    const stock = plugin(
      'm',
      drink.provide(() => expect.unreachable()),
    );
    const host = createHost([
      stock,
      plugin(
        id,
        drink.replace(() => 'coffee'),
      ),
    ]);
    host.resolveAll();
    expect(host.get(drink)).toBe('coffee');
  });

  test('is wrapped once, outside the wrappers of required plugins, and around a replacement', () => {
    const host = createHost([
      tea,
      plugin('a', adding('sugar'), ['b']),
      plugin('b', adding('milk')),
      plugin(
        'z',
        drink.replace(() => 'coffee'),
      ),
    ]);
    expect([host.get(drink), host.get(drink)]).toEqual(Array(2).fill('coffee with milk with sugar'));
  });

  test('that nobody provides has its fallback wrapped', () => {
    expect(createHost([plugin('a', adding('ice'))]).get(drink)).toBe('water with ice');
  });

  test('whose wrapper forgets to return it names that plugin', () => {
    const forgetful = drink.wrap(() => undefined);
    expect(() => createHost([tea, plugin('a', forgetful)]).get(drink)).toThrow('Plugin "a" wraps the service "drink"');
  });

  test('that its own wrapper fetches is named as a cycle', () => {
    const host = createHost([
      tea,
      plugin(
        'a',
        drink.wrap((_stock, { get }) => get(drink)),
      ),
    ]);
    expect(() => host.get(drink)).toThrow('(drink → drink)');
  });

  test('that two plugins replace stops start-up with both names', () => {
    const rivals = ['a', 'b'].map((id) =>
      plugin(
        id,
        drink.replace(() => id),
      ),
    );
    expect(() => createHost([tea, ...rivals])).toThrow('The service "drink" is replaced by "a" and by "b"');
  });
});

describe('a slot', () => {
  const words = defineSlot<string>('words');

  test('puts a plugin before or after another, whatever their ids, and ignores an absent one', () => {
    const host = createHost([
      plugin('a', words.fillAt({ after: ['m', 'absent'] }, 'last')),
      plugin('m', words.fill('middle')),
      plugin('z', words.fillAt({ before: ['m'] }, 'first', 'second'), ['m']),
    ]);
    expect(host.all(words)).toEqual(['first', 'second', 'middle', 'last']);
  });

  test('names plugins that each want to be last', () => {
    const plugins = [
      plugin('a', words.fillAt({ after: ['b'] }, 'a')),
      plugin('b', words.fillAt({ after: ['a'] }, 'b')),
    ];
    expect(() => createHost(plugins)).toThrow('in the slot "words" (a → b → a)');
  });
});

describe('a content row', () => {
  const guns = defineContent('guns', z.any());
  const rail = { id: 'rail', stats: { damage: 40, range: 900 }, levels: [{ damage: 5 }, { damage: 6 }], tags: ['a'] };
  const stock = plugin('m', guns.fill(structuredClone(rail), { id: 'nova' }));

  test('is patched field by field, in a copy, and keeps its place and its owner', () => {
    const patch = { stats: { damage: 28 }, levels: { 1: { damage: 1 } }, tags: [] };
    expect(createHost([stock, plugin('a', guns.patch('rail', patch))]).owned(guns)[0]).toEqual({
      plugin: 'm',
      value: { id: 'rail', stats: { damage: 28, range: 900 }, levels: [{ damage: 5 }, { damage: 1 }], tags: [] },
    });
    expect(createHost([stock]).all(guns)[0]).toEqual(rail);
  });

  test('is removed, even though another plugin patches it', () => {
    const host = createHost([stock, plugin('a', guns.remove('rail')), plugin('b', guns.patch('rail', { tags: [] }))]);
    expect(host.all(guns)).toEqual([{ id: 'nova' }]);
  });

  test('gives way to one that its remover gives under the same id, which others may patch', () => {
    const swap = plugin('a', [guns.remove('rail'), guns.fill({ id: 'rail', range: 1 })]);
    const host = createHost([stock, swap, plugin('b', guns.patch('rail', { tags: [] }))]);
    expect(host.all(guns)).toEqual([{ id: 'rail', range: 1, tags: [] }, { id: 'nova' }]);
  });

  test('may have an item added to the end of a list, but none outside it', () => {
    const withLevel = (index) => createHost([stock, plugin('a', guns.patch('rail', { levels: { [index]: {} } }))]);
    expect(withLevel(2).all(guns)[0].levels).toHaveLength(3);
    for (const index of [3, -1])
      expect(() => withLevel(index)).toThrow(`Plugin "a" changes item ${index} of "guns.rail.levels", which has 2:`);
  });

  test('that is misspelt is named, with those that there are', () => {
    expect(() => createHost([stock, plugin('a', guns.remove('rial'))])).toThrow(
      'Plugin "a" changes the row "rial" of "guns", which has: rail, nova.',
    );
  });

  test('takes patches from two plugins, but one field only from one that requires the other', () => {
    const setting = (id, stats, requires) => plugin(id, guns.patch('rail', { stats }), requires);
    const statsWith = (...others) => createHost([stock, setting('b', { damage: 1 }), ...others]).all(guns)[0].stats;
    expect(statsWith(setting('a', { range: 2 }))).toEqual({ damage: 1, range: 2 });
    expect(statsWith(setting('a', { damage: 2 }, ['b']))).toEqual({ damage: 2, range: 900 });
    expect(() => statsWith(setting('a', { damage: 2 }))).toThrow('"guns.rail.stats.damage" is set by "a" and by "b"');
  });
});
