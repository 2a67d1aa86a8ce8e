import { expect, test } from 'vitest';
import { defineTable } from './table.ts';

const create = () =>
  defineTable('rows', 3, { x: 'f64', y: 'f32', kind: 'i16', age: 'u8' }).createStore({ seed: 0, revision: 1 });

test('removing a row moves the last into its place, and a new row is zeros', () => {
  const table = create().value;
  for (const value of [1, 2, 3]) {
    const row = table.add();
    [table.x[row], table.y[row], table.kind[row], table.age[row]] = [value / 3, value / 2, -300 * value, value];
  }
  expect(table.add()).toBe(-1);
  table.remove(0);
  const read = (row: number) => [table.x[row], table.y[row], table.kind[row], table.age[row]];
  expect(read(0)).toEqual([1, 1.5, -900, 3]);
  expect(read(table.add())).toEqual([0, 0, 0, 0]);
});

test('the hash covers every live byte and no dead one', () => {
  const store = create();
  store.value.add();
  const hashes = new Set([store.hash()]);
  store.value.age[1] = 9;
  expect(hashes.has(store.hash())).toBe(true);
  for (const column of ['x', 'y', 'kind', 'age'] as const) {
    store.value[column][0] = 1;
    hashes.add(store.hash());
  }
  expect(hashes.size).toBe(5);
});
