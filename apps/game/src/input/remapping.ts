import { msg, t } from '@fourship/kit/sim';
import type { InputDevice } from '@fourship/kit/view';
import type { Settings } from '../settings/schema.ts';
import type { SettingsStore } from '../settings/store.ts';
import {
  AIM_COMMANDS,
  applyRemaps,
  flightCommandsOf,
  isAmong,
  MENU_COMMANDS,
  MOVE_COMMANDS,
  rebind,
  type Bindings,
  type Command,
  type Remaps,
  type Side,
} from './bindings.ts';
import type { DefaultBindings } from './default-bindings.ts';
import type { Devices } from './devices.ts';
import { nameOfKey, nameOfPadControl } from './hints.ts';
import type { Pad } from './pad.ts';
import type { ControlScheme } from './scheme.ts';

/** One side of the keyboard or one model of pad, as something to rebind. */
export interface Remapping {
  readonly title: string;
  readonly kind: 'keys' | 'pad';
  readonly commands: readonly Command[];
  labelOf(command: Command): string;
  bindings(): Bindings;
  nameOf(control: string): string;
  /** Whether a control that has gone down may be the player's answer for this command. */
  hears(command: Command, from: InputDevice, control: string): boolean;
  /** Binds a control and saves it, or returns why it cannot be used. */
  bind(command: Command, control: string): string | undefined;
  /** Goes back to the defaults. Returns what else that has changed, if anything. */
  restore(): string | undefined;
}

/** Held with W, Control closes the tab. */
const BROWSER_KEYS = /^(Tab|Escape|F\d+|ContextMenu|CapsLock|(Control|Alt|Meta|OS)(Left|Right)|Unidentified|)$/;

const OTHER_SIDE = { keyboard: 'arrows', arrows: 'keyboard' } as const;

const LABELS: Readonly<Record<Command, string>> = {
  up: msg('Move up'),
  down: msg('Move down'),
  left: msg('Move left'),
  right: msg('Move right'),
  aimUp: msg('Aim up'),
  aimDown: msg('Aim down'),
  aimLeft: msg('Aim left'),
  aimRight: msg('Aim right'),
  confirm: msg('Confirm'),
  back: msg('Go back'),
  pause: msg('Pause'),
};

const labelIn = ({ actions }: ControlScheme, command: Command): string =>
  t(actions.find(({ id }) => id === command)?.label ?? LABELS[command]);

const flyingKeys = (bindings: Bindings): string[] => flightCommandsOf(bindings).flatMap((command) => bindings[command]);

/** Gives one side these remaps. Where the other side has one of its keys, that goes back to its default, if free. */
function withRemaps(defaults: DefaultBindings, now: Settings, side: Side, remaps: Remaps): Record<string, Remaps> {
  const other = OTHER_SIDE[side];
  const wanted = flyingKeys(applyRemaps(defaults[side], remaps));
  const theirs = applyRemaps(defaults[other], now[other]);
  const commands = flightCommandsOf(theirs);
  const losers = commands.filter((command) => theirs[command].some((code) => wanted.includes(code)));
  const kept = commands.flatMap((command) => (losers.includes(command) ? [] : theirs[command]));
  const isFree = (code: string): boolean => !wanted.includes(code) && !kept.includes(code);
  const yielded = losers.map((command) => [command, defaults[other][command].filter(isFree)] as const);
  return { [side]: remaps, [other]: { ...now[other], ...Object.fromEntries(yielded) } };
}

/** Rebinds one side of the keyboard. The two sides never have a key in common. */
export function remappingOfKeys(side: Side, { keyboard, scheme }: Devices, settings: SettingsStore): Remapping {
  const { defaults, shown } = scheme;
  const bindingsOf = (whose: Side): Bindings => applyRemaps(defaults[whose], settings.current[whose]);
  const othersKeys = (): string[] => flyingKeys(bindingsOf(OTHER_SIDE[side]));
  return {
    get title() {
      return side === 'keyboard' ? t('Remap keyboard') : t('Remap arrow keys');
    },
    kind: 'keys',
    commands: [...MOVE_COMMANDS, ...shown.actions.map(({ id }) => id)],
    labelOf: (command) => labelIn(scheme, command),
    bindings: () => bindingsOf(side),
    nameOf: (code) => nameOfKey(code, keyboard.layout.value),
    hears: (_, from) => from.kind !== 'pad',
    bind(command, code) {
      if (BROWSER_KEYS.test(code)) return t('The browser needs that key.');
      if (othersKeys().includes(code)) return t('The other keyboard pilot has that key: change theirs first.');
      void settings.change((now) => withRemaps(defaults, now, side, rebind(defaults[side], now[side], command, code)));
      return undefined;
    },
    restore() {
      const clashes = flyingKeys(defaults[side]).some((code) => othersKeys().includes(code));
      void settings.change((now) => withRemaps(defaults, now, side, {}));
      return clashes ? t('The other keyboard pilot had taken some of these keys, so check theirs.') : undefined;
    },
  };
}

/** Rebinds every pad of one model. */
export function remappingOfPad(pad: Pad, { scheme }: Devices, settings: SettingsStore): Remapping {
  const { aims, actions } = scheme.shown;
  const save = (edit: (remaps: Remaps) => Remaps): undefined =>
    void settings.change(({ pads }) => ({ pads: { ...pads, [pad.id]: edit(pads[pad.id] ?? {}) } }));
  const isButton = (command: Command): boolean => !isAmong([...MOVE_COMMANDS, ...AIM_COMMANDS], command);
  return {
    get title() {
      return t('Remap pad {number}', { number: pad.index + 1 });
    },
    kind: 'pad',
    commands: [...MOVE_COMMANDS, ...(aims ? AIM_COMMANDS : []), ...actions.map(({ id }) => id), ...MENU_COMMANDS],
    labelOf: (command) => labelIn(scheme, command),
    bindings: () => pad.bindings(),
    nameOf: (control) => nameOfPadControl(pad, control),
    hears: (command, from, control) => from === pad && !(isButton(command) && pad.mayRestOn(control)),
    bind: (command, control) => save((remaps) => rebind(pad.defaults, remaps, command, control)),
    restore: () => save(() => ({})),
  };
}
