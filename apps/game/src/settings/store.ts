import { defineService, FourshipError, messageOf, parse, type Service } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import { createSignal, type Signal } from '../signal.ts';
import { DEFAULT_SETTINGS, SETTINGS_VERSION, storedSettingsSchema, type Settings } from './schema.ts';

/** The player's settings, live. */
export interface SettingsStore {
  readonly current: Settings;
  readonly changed: Signal;
  /** Takes effect at once. Resolves when the change has been saved, or could not be. */
  change(patch: Partial<Settings>): Promise<void>;
}

/** The player's settings. */
export const gameSettings: Service<SettingsStore> = defineService('game.settings');

const KEY = 'game/settings';
const DAMAGED_KEY = 'game/settings-damaged';

function refuseNewer(stored: unknown): void {
  const version = (stored as { version?: unknown } | undefined)?.version;
  if (typeof version !== 'number' || version <= SETTINGS_VERSION) return;
  throw new FourshipError(
    `Your settings are from a newer Fourship (format ${version}), so they are left as they are and changes are not saved.`,
  );
}

function valuesIn(stored: unknown): Partial<Settings> {
  refuseNewer(stored);
  return stored === undefined ? {} : parse(storedSettingsSchema, stored, 'The saved copy of your settings').values;
}

async function readValues(storage: Storage, notify: (message: string) => void): Promise<Partial<Settings>> {
  const stored = await storage.read(KEY);
  refuseNewer(stored);
  try {
    return valuesIn(stored);
  } catch {
    if (await storage.write(DAMAGED_KEY, stored)) await storage.remove(KEY);
    notify('Your saved settings were damaged. They have been kept aside, and the defaults are in use.');
    return {};
  }
}

/** The entries of `next` that `last` does not have as they are. */
function newIn<T extends object>(next: T, last: object): T {
  const old = new Map(Object.entries(last).map(([key, value]) => [key, JSON.stringify(value)]));
  return Object.fromEntries(Object.entries(next).filter(([key, value]) => old.get(key) !== JSON.stringify(value))) as T;
}

/** Reads the saved settings. Each change is merged into what is stored then, so two tabs keep each other's. */
export async function loadSettings(storage: Storage, notify: (message: string) => void): Promise<SettingsStore> {
  const complain = (error: unknown): Partial<Settings> => {
    notify(messageOf(error));
    return {};
  };
  const store = {
    current: { ...DEFAULT_SETTINGS, ...(await readValues(storage, notify).catch(complain)) },
    changed: createSignal(),
    async change(patch: Partial<Settings>): Promise<void> {
      const remapped = newIn(patch.pads ?? {}, store.current.pads);
      store.current = { ...store.current, ...patch };
      store.changed.emit();
      const merge = (stored: unknown): unknown => {
        const values = valuesIn(stored);
        const merged = { ...values, ...patch, pads: { ...values.pads, ...remapped } };
        return { version: SETTINGS_VERSION, values: newIn(merged, DEFAULT_SETTINGS) };
      };
      await storage.update(KEY, merge).catch(complain);
    },
  };
  return store;
}
