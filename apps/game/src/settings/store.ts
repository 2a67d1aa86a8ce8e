import { defineService, type Service } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import { computed, msg, onChange, signal, type Channel, type ReadonlySignal } from '@fourship/kit/sim';
import { createSettingValues, storedDocument, type SettingValues } from '@fourship/kit/view';
import { DEFAULT_SETTINGS, settingsDocument, type Settings } from './schema.ts';

/** What to change, given the settings as they stand. An undefined value goes back to its default. */
export type SettingsEdit = (now: Settings) => Readonly<Record<string, unknown>>;

/** The player's settings, live. */
export interface SettingsStore extends SettingValues {
  /** It reads a signal, so a screen that uses it follows each change. */
  readonly current: Settings;
  readonly changed: Pick<Channel, 'on'>;
  /** Takes effect at once, and is then made again on what is stored, so that two tabs keep each other's changes. */
  change(edit: SettingsEdit): Promise<void>;
  /** Reads what is stored, which takes in what another tab has done. */
  refresh(): Promise<void>;
}

/** The player's settings. */
export const gameSettings: Service<SettingsStore> = defineService('game.settings');

type Values = Readonly<Record<string, unknown>>;

const withDefaults = (values: Values): Settings & Values => ({ ...DEFAULT_SETTINGS, ...values });

/** Only what differs from a default is kept, so that the rest follows later defaults. */
function edited(values: Values, edit: SettingsEdit): Values {
  const defaults = withDefaults({});
  const all = Object.entries({ ...values, ...edit(withDefaults(values)) });
  return Object.fromEntries(
    all.filter(([id, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(defaults[id])),
  );
}

/** The settings are the defaults until the first `refresh`. */
export function createSettings(storage: Storage, notify: (message: string) => void): SettingsStore {
  const saved = storedDocument(storage, notify, {
    key: 'game/settings',
    type: settingsDocument,
    what: msg('The saved copy of your settings'),
    initial: { values: {} },
  });
  const unsaved = signal<readonly SettingsEdit[]>([]);
  const current = computed(() => withDefaults(unsaved.value.reduce(edited, saved.current.value.values)));
  const byId = new Map<string, ReadonlySignal<unknown>>();

  /** Each has a signal of its own, as `current` is new after every edit, save and refresh of any of them. */
  function read(id: string): unknown {
    const one = byId.get(id) ?? computed(() => current.value[id]);
    byId.set(id, one);
    return one.value;
  }

  async function change(edit: SettingsEdit): Promise<void> {
    unsaved.value = [...unsaved.value, edit];
    await saved.change(({ values }) => ({ values: edited(values, edit) }));
    unsaved.value = unsaved.value.filter((other) => other !== edit);
  }

  return {
    ...createSettingValues(read, (id, value) => void change(() => ({ [id]: value }))),
    get current() {
      return current.value;
    },
    changed: { on: (listener) => onChange(current, () => listener()) },
    change,
    refresh: () => saved.refresh(),
  };
}
