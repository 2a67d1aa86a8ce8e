import { defineService, defineSlot, type Service, type Slot } from '@fourship/core/sim';

/** What every setting has. A setting never reaches the simulation. */
export interface SettingBase<T> {
  /** It is stored under this. Start it with the plugin's id: `hill.glow`. */
  readonly id: string;
  /** Mark it with `msg`. */
  readonly label: string;
  /** The heading that it is listed under: the game's `Sound`, `Controls` or `Picture`, or one of the plugin's own. */
  readonly group: string;
  readonly default: T;
}

/** A setting that is on or off. */
export interface ToggleSetting extends SettingBase<boolean> {
  readonly kind: 'toggle';
}

/** A number in a range. */
export interface SliderSetting extends SettingBase<number> {
  readonly kind: 'slider';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** How the number is shown: `{ style: 'percent' }`. */
  readonly format?: Intl.NumberFormatOptions;
}

/** One of a few named values. */
export interface ChoiceSetting<T extends string | number = string | number> extends SettingBase<T> {
  readonly kind: 'choice';
  readonly choices: readonly { readonly value: T; readonly label: string }[];
}

/** Something that a player chooses in Settings. */
export type Setting = ToggleSetting | SliderSetting | ChoiceSetting;

/** What Settings shows. The game's own are in it too. */
export const settings: Slot<Setting> = defineSlot('view.settings');

/** What the player has chosen. */
export interface SettingValues {
  /** The value now. It reads a signal, so an `effect` or a screen that calls it follows each change. */
  get<S extends Setting>(setting: S): S['default'];
  /** Takes effect at once, and is saved. */
  set<S extends Setting>(setting: S, value: S['default']): void;
}

/** Provided by the game app. */
export const settingValues: Service<SettingValues> = defineService('setting-values');

function allows(setting: Setting, value: unknown): boolean {
  if (setting.kind === 'toggle') return typeof value === 'boolean';
  if (setting.kind === 'choice') return setting.choices.some((choice) => choice.value === value);
  return typeof value === 'number' && value >= setting.min && value <= setting.max;
}

/** Values kept by id. One that its setting does not allow reads as the default, and a default is written as undefined. */
export function createSettingValues(
  read: (id: string) => unknown,
  write: (id: string, value: unknown) => void,
): SettingValues {
  return {
    get(setting) {
      const kept = read(setting.id);
      return allows(setting, kept) ? (kept as Setting['default']) : setting.default;
    },
    set: (setting, value) => write(setting.id, value === setting.default ? undefined : value),
  };
}
