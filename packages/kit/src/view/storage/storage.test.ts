import 'fake-indexeddb/auto';
import { IDBDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createStorage } from './storage.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const refuse = (name: string) => () => {
  throw new DOMException('No.', name);
};
const earn = (stored: unknown) => Number(stored ?? 0) + 1;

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
  await storage.write('coins', 500);
  vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementationOnce(refuse('NotReadableError'));
  expect([await storage.update('coins', earn), await storage.update('coins', earn)]).toEqual([1, 2]);
  expect(await createStorage(vi.fn()).read('coins')).toBe(500);
});

it.each([
  ['saves what it had kept in memory', 0, 502],
  ['leaves alone what another tab has saved since', 5, 505],
])('once full storage has room again, %s', async (_, earnedElsewhere, stored) => {
  const [one, other] = [createStorage(vi.fn()), createStorage(vi.fn())];
  await one.write('coins', 500);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(refuse('QuotaExceededError'));
  await one.update('coins', earn);
  for (let coin = 0; coin < earnedElsewhere; coin++) await other.update('coins', earn);
  expect([await one.update('coins', earn), await other.read('coins')]).toEqual([502, stored]);
});

it('opens another connection, and loses nothing, when the browser has dropped one without a word', async () => {
  const notify = vi.fn();
  const storage = createStorage(notify);
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await storage.write('coins', 500);
  transaction.mock.contexts.at(-1).close();
  expect(await Promise.all([storage.update('coins', earn), storage.update('coins', earn)])).toEqual([501, 502]);
  expect(await createStorage(notify).read('coins')).toBe(502);
  expect(notify).not.toHaveBeenCalled();
});

it('saves a change that meets the clearing of the site’s data, which aborts it and the next open too', async () => {
  const notify = vi.fn();
  const storage = createStorage(notify);
  await storage.write('coins', 500);
  vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementationOnce(refuse('AbortError'));
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(refuse('AbortError'));
  await storage.update('coins', earn);
  expect(await createStorage(notify).read('coins')).toBe(501);
  expect(notify).not.toHaveBeenCalled();
});

it('asks the browser to keep the data, once, when there first is some', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const storage = createStorage(vi.fn());
  await storage.read('coins');
  expect(persist).not.toHaveBeenCalled();
  await storage.update('coins', earn);
  await storage.write('gems', 1);
  expect(persist).toHaveBeenCalledOnce();
});

it('goes on in memory while a frozen tab keeps the database from opening, and saves once it has', async () => {
  const frozen = await openDB('fourship');
  void deleteDB('fourship');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const storage = createStorage(vi.fn());
  const first = storage.update('coins', earn);
  vi.runAllTimers();
  vi.useRealTimers();
  expect([await first, await storage.update('coins', earn)]).toEqual([1, 2]);
  frozen.close();
  await expect.poll(() => storage.write('probe', 0), { timeout: 30_000 }).toBe(true);
  await storage.update('coins', earn);
  expect(await createStorage(vi.fn()).read('coins')).toBe(3);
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
