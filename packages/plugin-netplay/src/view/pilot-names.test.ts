import type { Storage } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { loadNames, saveName } from './pilot-names.ts';

function storageWith(value: unknown) {
  const kept = new Map([['netplay/names', value]]);
  return {
    read: async (key: string) => kept.get(key),
    update: async (key: string, change: (stored: unknown) => unknown) => void kept.set(key, change(kept.get(key))),
  } as unknown as Storage;
}

test('names of format 1 are read, and one is changed without the others', async () => {
  const storage = storageWith({ format: 1, names: ['Zoë'] });
  await saveName(storage, 2, 'Cy');
  expect(await loadNames(storage)).toEqual(['Zoë', '', 'Cy']);
});

test("a newer release's names are left as they are", async () => {
  const newer = { format: 2, pilots: [{ name: 'Zoë' }] };
  const storage = storageWith(newer);
  await saveName(storage, 0, 'Bo');
  expect([await loadNames(storage), await storage.read('netplay/names')]).toEqual([[], newer]);
});
