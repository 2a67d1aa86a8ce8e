import { createHost } from '@fourship/core/sim';
import { effect } from '@fourship/kit/sim';
import { createStorage, settings as declared, type SliderSetting } from '@fourship/kit/view';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { BUILT_IN_SETTINGS } from './built-in.ts';
import { refuseSharedSettingIds } from './refuse-shared-ids.ts';
import { DEFAULT_SETTINGS } from './schema.ts';
import sample from './settings-v1.sample.json';
import { createSettings } from './store.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

async function openTab(stored?: unknown) {
  const notices: string[] = [];
  const storage = createStorage(vi.fn());
  if (stored !== undefined) await storage.write('game/settings', stored);
  const settings = createSettings(storage, (message) => notices.push(message));
  await settings.refresh();
  return { storage, notices, settings };
}

it('opens the sample of format 1 whole', async () => {
  const { settings, notices } = await openTab(sample);
  expect(settings.current).toMatchObject(sample.values);
  expect(notices).toEqual([]);
});

it('keeps the changes of two tabs', async () => {
  const [one, other] = [await openTab(), await openTab()];
  await Promise.all([one.settings.change(() => ({ shake: false })), other.settings.change(() => ({ volume: 0.1 }))]);
  expect((await openTab()).settings.current).toEqual({ ...DEFAULT_SETTINGS, shake: false, volume: 0.1 });
});

it('wakes the reader of a setting when it changes, and not when it is stored or another changes', async () => {
  const { settings } = await openTab();
  const subtitles = { id: 'subtitles', kind: 'toggle', label: 'Subtitles', group: 'Sound', default: false } as const;
  const seen: boolean[] = [];
  effect(() => void seen.push(settings.get(subtitles)));
  await settings.change(() => ({ subtitles: true }));
  await settings.change(() => ({ volume: 0.1 }));
  await settings.refresh();
  expect(seen).toEqual([false, true]);
});

it('keeps the pads that two tabs have each mapped', async () => {
  const [one, other] = [await openTab(), await openTab()];
  await one.settings.change(({ pads }) => ({ pads: { ...pads, Stick: { warp: ['b3'] } } }));
  await other.settings.change(({ pads }) => ({ pads: { ...pads, Wheel: { warp: ['b4'] } } }));
  expect(Object.keys((await openTab()).settings.current.pads)).toEqual(['Stick', 'Wheel']);
});

it('stores nothing for a setting that is back at its default, and keeps one that it does not know', async () => {
  const { settings, storage } = await openTab({ version: 1, values: { volume: 0.1, subtitles: true } });
  await settings.change(() => ({ ...DEFAULT_SETTINGS, shake: false }));
  expect(await storage.read('game/settings')).toEqual({ version: 1, values: { shake: false, subtitles: true } });
});

it.each([['nonsense'], [null], [{ version: 1, values: { uiScale: 900 } }]])(
  'keeps damaged settings aside and starts from the defaults: %j',
  async (damaged) => {
    const { settings, storage, notices } = await openTab(damaged);
    await settings.change(() => ({ bloom: false }));
    expect(notices).toEqual([expect.stringMatching(/damaged/)]);
    expect(await storage.read((await storage.keys('game/settings-damaged'))[0])).toEqual(damaged);
    expect((await openTab()).settings.current).toEqual({ ...DEFAULT_SETTINGS, bloom: false });
  },
);

it('refuses newer settings by name and leaves them untouched', async () => {
  const newer = { version: 2, values: { volume: 'loud' } };
  const { settings, storage, notices } = await openTab(newer);
  await settings.change(() => ({ volume: 0 }));
  expect(settings.current.volume).toBe(0);
  expect(notices[0]).toMatch(/newer release \(format 2/);
  expect(await storage.read('game/settings')).toEqual(newer);
});

it('shows a plugin’s setting at once, stores it, and reads a value that it no longer allows as its default', async () => {
  const glow: SliderSetting = {
    kind: 'slider',
    id: 'hill.glow',
    label: 'Glow',
    group: 'Hill',
    default: 2,
    min: 0,
    max: 9,
    step: 1,
  };
  const { settings, storage } = await openTab();
  settings.set(glow, 7);
  expect(settings.get(glow)).toBe(7);
  await expect.poll(() => storage.read('game/settings')).toEqual({ version: 1, values: { 'hill.glow': 7 } });
  const reopened = (await openTab()).settings;
  expect([reopened.get(glow), reopened.get({ ...glow, max: 5 })]).toEqual([7, 2]);
});

it('refuses a plugin whose setting has the id of another, by name', () => {
  const start = (id: string) => () => {
    const plugin = { id: 'hill', provides: [declared.fill({ ...BUILT_IN_SETTINGS[0], id })] };
    refuseSharedSettingIds(createHost([plugin], [declared.fill(...BUILT_IN_SETTINGS)]));
  };
  expect(start('hill.volume')).not.toThrow();
  expect(start('volume')).toThrow('The setting "volume" is declared by "app" and by "hill": rename one.');
});
