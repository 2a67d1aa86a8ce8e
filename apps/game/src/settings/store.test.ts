import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { createStorage } from '../platform/storage.ts';
import { DEFAULT_SETTINGS } from './schema.ts';
import sample from './settings-v1.sample.json';
import { loadSettings } from './store.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

async function openTab(stored?: unknown) {
  const notices: string[] = [];
  const storage = createStorage(vi.fn());
  if (stored !== undefined) await storage.write('game/settings', stored);
  return { storage, notices, settings: await loadSettings(storage, (message) => notices.push(message)) };
}

it('opens the sample of format 1 whole', async () => {
  const { settings, notices } = await openTab(sample);
  expect(settings.current).toMatchObject(sample.values);
  expect(notices).toEqual([]);
});

it('keeps the changes of two tabs', async () => {
  const [one, other] = [await openTab(), await openTab()];
  await Promise.all([one.settings.change({ shake: false }), other.settings.change({ volume: 0.1 })]);
  expect((await openTab()).settings.current).toEqual({ ...DEFAULT_SETTINGS, shake: false, volume: 0.1 });
});

it('keeps the pads that two tabs have each mapped', async () => {
  const [one, other] = [await openTab(), await openTab()];
  await one.settings.change({ pads: { Stick: { warp: ['b3'] } } });
  await other.settings.change({ pads: { Wheel: { warp: ['b4'] } } });
  expect(Object.keys((await openTab()).settings.current.pads)).toEqual(['Stick', 'Wheel']);
});

it('stores nothing for a setting that is back at its default, and keeps one that it does not know', async () => {
  const { settings, storage } = await openTab({ version: 1, values: { volume: 0.1, subtitles: true } });
  await settings.change({ ...DEFAULT_SETTINGS, shake: false });
  expect(await storage.read('game/settings')).toEqual({ version: 1, values: { shake: false, subtitles: true } });
});

it.each([['nonsense'], [null], [{ version: 1, values: { uiScale: 900 } }]])(
  'keeps damaged settings aside and starts from the defaults: %j',
  async (damaged) => {
    const { settings, storage, notices } = await openTab(damaged);
    await settings.change({ bloom: false });
    expect(notices).toEqual([expect.stringMatching(/damaged/)]);
    expect(await storage.read('game/settings-damaged')).toEqual(damaged);
    expect((await openTab()).settings.current).toEqual({ ...DEFAULT_SETTINGS, bloom: false });
  },
);

it('refuses newer settings by name and leaves them untouched', async () => {
  const newer = { version: 2, values: { volume: 'loud' } };
  const { settings, storage, notices } = await openTab(newer);
  await settings.change({ volume: 0 });
  expect(settings.current.volume).toBe(0);
  expect(notices[0]).toMatch(/newer Fourship \(format 2\)/);
  expect(await storage.read('game/settings')).toEqual(newer);
});
