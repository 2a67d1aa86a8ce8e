import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createStorage } from './storage.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

const refuse = (name: string) => () => {
  throw new DOMException('No.', name);
};

it('keeps values for the next page, and lists keys by prefix in order', async () => {
  const first = createStorage(vi.fn());
  for (const key of ['b/2', 'a/1', 'b/1', 'c/1']) expect(await first.write(key, new Uint8Array([7]))).toBe(true);
  await first.remove('a/1');
  const next = createStorage(vi.fn());
  expect(await next.keys('b/')).toEqual(['b/1', 'b/2']);
  expect([await next.read('a/1'), await next.read('b/1')]).toEqual([undefined, new Uint8Array([7])]);
});

it('loses nothing that two tabs earn at once', async () => {
  const tabs = [createStorage(vi.fn()), createStorage(vi.fn())];
  const earn = (stored: unknown) => Number(stored ?? 0) + 1;
  await Promise.all(Array.from({ length: 20 }, (_, turn) => tabs[turn % 2].update('coins', earn)));
  expect(await tabs[0].read('coins')).toBe(20);
});

it('writes nothing, and blames no storage, when a change throws', async () => {
  const notify = vi.fn();
  const storage = createStorage(notify);
  await storage.write('profile', 'damaged');
  await expect(storage.update('profile', refuse('DataError'))).rejects.toThrow('No.');
  expect(await storage.read('profile')).toBe('damaged');
  expect(notify).not.toHaveBeenCalled();
});

it('never saves over a value that it once failed to read', async () => {
  const storage = createStorage(vi.fn());
  const earn = (stored: unknown) => Number(stored ?? 0) + 1;
  await storage.write('coins', 500);
  vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementationOnce(refuse('UnknownError'));
  expect([await storage.update('coins', earn), await storage.update('coins', earn)]).toEqual([1, 2]);
  expect(await createStorage(vi.fn()).read('coins')).toBe(500);
});

it.each([
  ['blocked', () => vi.spyOn(indexedDB, 'open').mockImplementation(refuse('SecurityError'))],
  ['missing', () => vi.stubGlobal('indexedDB', undefined)],
  ['full', () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError'))],
])('goes on in memory, and says once that it cannot save, when storage is %s', async (_, breakIt) => {
  breakIt();
  const notify = vi.fn();
  const storage = createStorage(notify);
  expect(await storage.write('a/coins', 1)).toBe(false);
  expect(await storage.update('a/coins', (coins) => Number(coins) + 1)).toBe(2);
  expect([await storage.read('a/coins'), await storage.keys('a/')]).toEqual([2, ['a/coins']]);
  await storage.remove('a/coins');
  expect(await storage.keys('a/')).toEqual([]);
  expect(notify.mock.calls).toEqual([[expect.stringMatching(/cannot save/)]]);
});
