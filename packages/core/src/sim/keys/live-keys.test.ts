import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createRun, createSetup, defineContent, definePlugin, retune, rowSchemas } from '../index.ts';
import { findValueProblems, keysFor, keysOf, usableValues } from './live-keys.ts';

const between = (min: number, max: number) => z.number().check(z.gte(min), z.lte(max));
const guns = defineContent(
  'range.guns',
  z
    .object({
      id: z.string(),
      near: between(0, 100),
      far: between(0, 900),
      levels: z.optional(z.array(z.tuple([z.int().check(z.gte(1), z.lte(9)), z.union([z.string(), between(2, 3)])]))),
      params: z.optional(z.record(z.string(), z.number())),
    })
    .check(z.refine(({ near, far }) => near <= far, 'near must not be beyond far')),
);
const range = definePlugin({
  id: 'range',
  revision: 1,
  content: [guns],
  scenarios: [{ id: 'range', label: 'Range' }],
  provides: [guns.fill({ id: 'pop', near: 10, far: 50, levels: [[1, 2.5]] })],
});
const stranger = definePlugin({
  id: 'stranger',
  revision: 1,
  provides: [
    guns.fill({ id: 'mk.2', near: 1, far: 2, params: { heat: 7 } }),
    guns.patch('pop', { far: 60 }),
    rowSchemas.fill({
      table: guns.key,
      schemaOf: ({ id }) =>
        id === 'mk.2' ? z.object({ params: z.looseObject({ spin: z._default(between(1, 4), 2) }) }) : undefined,
    }),
  ],
});
const build = [range, stranger];
const keys = keysOf(build);
const setUp = (tunables: Record<string, number>) => createSetup(build, { seed: 1, scenario: 'range', tunables });

test("every number in every row is a key, with the patched value as its default and its schema's bounds", () => {
  expect(
    keys
      .filter(({ cell }) => cell)
      .map(({ key, default: stock, min, max, integer }) => [key, stock, min, max, integer]),
  ).toEqual([
    ['range.guns.pop.near', 10, 0, 100, false],
    ['range.guns.pop.far', 60, 0, 900, false],
    ['range.guns.pop.levels.0.0', 1, 1, 9, true],
    ['range.guns.pop.levels.0.1', 2.5, 2, 3, false],
    ['range.guns.mk.2.near', 1, 0, 100, false],
    ['range.guns.mk.2.far', 2, 0, 900, false],
    ['range.guns.mk.2.params.spin', 2, 1, 4, false],
    ['range.guns.mk.2.params.heat', 7, -1e9, 1e9, false],
  ]);
});

test('a setup has the values in its own copy of the rows, and the next setup does not', () => {
  const setup = setUp({ 'range.guns.pop.levels.0.0': 4, 'range.guns.mk.2.params.spin': 3 });
  expect(setup.content[guns.key]).toEqual([
    { id: 'pop', near: 10, far: 60, levels: [[4, 2.5]] },
    { id: 'mk.2', near: 1, far: 2, params: { heat: 7, spin: 3 } },
  ]);
  expect(setup.tunables).toEqual({});
  expect(setUp({}).content[guns.key][0]).toMatchObject({ levels: [[1, 2.5]] });
});

test('a content key never reaches a run in flight', () => {
  expect(retune(createRun(build, setUp({})), { 'range.guns.pop.near': 20 })).toBeUndefined();
});

test("a row's rule is checked on all of its values together", () => {
  expect(() => setUp({ 'range.guns.pop.near': 80 })).toThrow(
    'range.guns.pop.near cannot be 80. The row "pop" of "range.guns" is not valid: near must not be beyond far.',
  );
  expect(findValueProblems(keys, { 'range.guns.pop.near': 80, 'range.guns.pop.far': 90 })).toEqual([]);
  expect(() => setUp({ 'range.guns.pop.levels.0.0': 1.5 })).toThrow('must be a whole number from 1 to 9, not 1.5');
  expect(() => setUp({ 'range.guns.pop.levels.1.0': 1 })).toThrow('range.guns.pop.levels.1.0 is not a tunable');
});

test('live values that break a row are left out, and other rows keep theirs', () => {
  const live = { 'range.guns.pop.near': 80, 'range.guns.pop.far': 9000, 'range.guns.mk.2.far': 5, 'gone.row.x': 1 };
  expect(usableValues(keys, live)).toEqual({ 'range.guns.mk.2.far': 5 });
});

test('the keys of content are listed only for values that may name one', () => {
  const fresh = [...build];
  expect(keysFor(fresh, {})).toEqual([]);
  const values = { 'range.guns.pop.near': 20, 'Gone.KEY': 1 };
  expect(usableValues(keysFor(fresh, values), values)).toEqual({ 'range.guns.pop.near': 20 });
});
