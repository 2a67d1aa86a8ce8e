import 'fake-indexeddb/auto';
import { build, createHost, type Contribution, type Host, type RunObserver, type SimPlugin } from '@fourship/core/sim';
import {
  audio,
  clock,
  controls,
  couch,
  observers,
  preferences,
  serverAddress,
  shell,
  startupTasks,
  storage,
  type Storage,
  type ViewPlugin,
} from '@fourship/core/view';
import { IDBFactory } from 'fake-indexeddb';
import { signal } from '../sim/observing.ts';
import { createRunNotes, runNotes } from '../view/run-notes.ts';
import { createSettingValues, settingValues } from '../view/settings.ts';
import { createStorage } from '../view/storage/storage.ts';
import { createTestControls, type TestControls } from './test-controls.ts';
import { createTestCouch } from './test-couch.ts';
import { createTestShell, type TestShell } from './test-shell.ts';

/** What a game under test is made from. */
export interface TestGameOptions {
  readonly sim?: readonly SimPlugin[];
  readonly view?: readonly ViewPlugin[];
  /** More services and slots. Use a service's `replace` for one that the host has. */
  readonly provides?: readonly Contribution[];
  /** What this browser has saved, by key. */
  readonly saved?: Readonly<Record<string, unknown>>;
  /** Keep the last test game's saved data, as a reload or a second tab does. */
  readonly sameBrowser?: boolean;
  /** The game's server, ending in a slash. */
  readonly server?: string;
}

/** View plugins in a real host, with no page. */
export interface TestGame {
  readonly host: Host;
  readonly shell: TestShell;
  readonly controls: TestControls;
  /** The game's own storage, on an IndexedDB in memory. */
  readonly storage: Storage;
  /** Set these to change what the plugins read. */
  readonly preferences: { flashes: boolean; reducedMotion: boolean };
  readonly clock: { time: number };
}

/** Starts view plugins as the game does: it composes them, runs their start-up tasks and loads their observers. */
export async function startTestGame(options: TestGameOptions = {}): Promise<TestGame> {
  const { sim = [], view = [], provides = [], saved = {} } = options;
  if (!options.sameBrowser) globalThis.indexedDB = new IDBFactory();
  const watchers: RunObserver[] = [];
  const testShell = createTestShell(watchers);
  const game = {
    shell: testShell,
    controls: createTestControls(),
    storage: createStorage((message) => testShell.notify(message)),
    preferences: { flashes: true, reducedMotion: false },
    clock: { time: Date.UTC(2026, 2, 14, 20) },
  };
  const chosen = signal<Record<string, unknown>>({});
  const choose = (id: string, value: unknown): void => void (chosen.value = { ...chosen.value, [id]: value });
  const unseen = sim.filter(({ id }) => !view.some((other) => other.id === id)).map(({ id }) => ({ id }));
  const host = createHost(
    [...view, ...unseen],
    [
      build.provide(() => ({ manifest: [], sim })),
      audio.provide(() => ({ output: undefined })),
      clock.provide(() => ({ now: () => game.clock.time })),
      controls.provide(() => game.controls),
      couch.provide(createTestCouch),
      preferences.provide(() => game.preferences),
      runNotes.provide(createRunNotes),
      serverAddress.provide(() => ({ url: options.server })),
      settingValues.provide(() => createSettingValues((id) => chosen.value[id], choose)),
      shell.provide(() => game.shell),
      storage.provide(() => game.storage),
      ...provides,
    ],
  );
  for (const [key, value] of Object.entries(saved)) await game.storage.write(key, value);
  for (const task of host.all(startupTasks)) await task(host);
  for (const { load } of host.all(observers)) watchers.push((await load()).default(host));
  return { ...game, host };
}
