import type { SettingsStore } from '../settings/store.ts';
import {
  FLIGHT_COMMANDS,
  MENU_COMMANDS,
  rebind,
  STANDARD_PAD,
  UNKNOWN_PAD,
  type Bindings,
  type Command,
  type Remaps,
} from './bindings.ts';
import { isPad } from './crew.ts';
import { DEFAULT_KEYS, keyBindings, type Side } from './keyboard.ts';
import type { Pad } from './pad.ts';
import { BUTTON_COMMANDS } from './sample.ts';

/** One side of the keyboard or one model of pad, as something to rebind. */
export interface Remapping {
  readonly commands: readonly Command[];
  bindings(): Bindings;
  /** Whether a control that has gone down may not be the player's answer for this command, and is to be passed over. */
  ignores(command: Command, control: string): boolean;
  /** Binds a control and saves it, or returns why it cannot be used. */
  bind(command: Command, control: string): string | undefined;
  restore(): void;
}

/** Held with W, Control closes the tab. */
const BROWSER_KEYS = /^(Tab|Escape|F\d+|ContextMenu|CapsLock|(Control|Alt|Meta|OS)(Left|Right)|Unidentified|)$/;

const STICK_COMMANDS: readonly Command[] = FLIGHT_COMMANDS.filter(
  (command) => !BUTTON_COMMANDS.some((button) => button === command),
);

/** Rebinds a device in the player's settings. */
export function remappingOf(device: Side | Pad, settings: SettingsStore): Remapping {
  if (isPad(device)) {
    const remaps = (): Remaps => settings.current.pads[device.id] ?? {};
    const save = (next: Remaps): void =>
      void settings.change({ pads: { ...settings.current.pads, [device.id]: next } });
    return {
      commands: [...FLIGHT_COMMANDS, ...MENU_COMMANDS],
      bindings: () => device.bindings(),
      ignores: (command, control) => !STICK_COMMANDS.includes(command) && device.mayRestOn(control),
      bind: (command, control) =>
        void save(rebind(device.standard ? STANDARD_PAD : UNKNOWN_PAD, remaps(), command, control)),
      restore: () => save({}),
    };
  }
  return {
    commands: FLIGHT_COMMANDS.filter((command) => !command.startsWith('aim')),
    bindings: () => keyBindings(device, settings),
    ignores: () => false,
    bind(command, code) {
      if (BROWSER_KEYS.test(code)) return 'The browser needs that key.';
      const others = keyBindings(device === 'keyboard' ? 'arrows' : 'keyboard', settings);
      if (FLIGHT_COMMANDS.some((theirs) => others[theirs].includes(code))) {
        return 'The other keyboard pilot has that key: change theirs first.';
      }
      void settings.change({ [device]: rebind(DEFAULT_KEYS[device], settings.current[device], command, code) });
      return undefined;
    },
    restore: () => void settings.change({ [device]: {} }),
  };
}
