import { signal, t, type Signal } from '@fourship/kit/sim';
import type { InputDevice } from '@fourship/kit/view';
import type { SettingsStore } from '../settings/store.ts';
import type { LayOut } from './assists.ts';
import {
  applyRemaps,
  flightCommandsOf,
  isAmong,
  MOVE_COMMANDS,
  type Bindings,
  type Command,
  type Side,
} from './bindings.ts';
import { keyHint } from './hints.ts';
import { sampleOf } from './sample.ts';
import type { ControlScheme } from './scheme.ts';

/** Keys by position, so that the layout and Caps Lock change nothing. */
export interface Keyboard {
  readonly sides: Readonly<Record<Side, InputDevice>>;
  /** The characters on the player's keys, by code, where the browser tells. */
  readonly layout: Signal<ReadonlyMap<string, string> | undefined>;
  /** Whose key this is, and the command that it flies with, if any. */
  lookUp(code: string): { readonly device: InputDevice; readonly command: Command | undefined };
  /** Whether this is a key that its pilot confirms with. */
  confirms(code: string): boolean;
  /** Whether this key goes back, and pauses. */
  goesBack(code: string): boolean;
  press(code: string): void;
  release(code: string): void;
  releaseAll(): void;
}

/** For a game in which no action's key confirms. */
const SPARE_CONFIRM_KEYS = { keyboard: 'KeyE', arrows: 'Enter' };

/** `isSplit` says whether a second pilot has taken the arrows. */
export function createKeyboard(
  scheme: ControlScheme,
  settings: Pick<SettingsStore, 'current'>,
  isSplit: () => boolean,
  layOut: LayOut,
): Keyboard {
  const held = new Set<string>();
  const tapped = new Set<string>();
  const defaults = (side: Side): Bindings =>
    side === 'keyboard' && !isSplit() ? layOut(scheme.defaults[side], sides[side]) : scheme.defaults[side];
  const bindings = (side: Side): Bindings => applyRemaps(defaults(side), settings.current[side]);
  const layout: Keyboard['layout'] = signal();

  function commandOn(side: Side, code: string): Command | undefined {
    const bound = bindings(side);
    return flightCommandsOf(bound).find((command) => bound[command].includes(code));
  }

  function lookUp(physical: string): ReturnType<Keyboard['lookUp']> {
    const spareEnter = physical === 'NumpadEnter' && !commandOn('keyboard', physical) && !commandOn('arrows', physical);
    const code = spareEnter ? 'Enter' : physical;
    const second = commandOn('arrows', code);
    if (isSplit() && (second ?? code === 'Enter')) return { device: sides.arrows, command: second };
    const borrowed = isAmong(MOVE_COMMANDS, second) ? second : undefined;
    return { device: sides.keyboard, command: commandOn('keyboard', code) ?? borrowed };
  }

  function confirmKeys(side: Side): readonly string[] {
    if (!isSplit()) return bindings(side).confirm;
    const keys = scheme.actions.flatMap(({ id, confirms }) => (confirms ? bindings(side)[id] : []));
    return keys.length > 0 ? keys : [SPARE_CONFIRM_KEYS[side]];
  }

  const deviceFor = (side: Side): InputDevice => ({
    kind: side,
    get name() {
      return side === 'keyboard' ? t('Keyboard') : t('Arrow keys');
    },
    hint: (action) =>
      keyHint(action, { side, bindings: { ...bindings(side), confirm: confirmKeys(side) } }, scheme, layout.value),
    sample() {
      const active = new Set<Command | undefined>();
      for (const code of [...held, ...tapped]) {
        const key = lookUp(code);
        if (key.device.kind !== side) continue;
        active.add(key.command);
        tapped.delete(code);
      }
      return sampleOf(scheme.actions, (command) => Number(active.has(command)), 0);
    },
  });
  const sides: Keyboard['sides'] = { keyboard: deviceFor('keyboard'), arrows: deviceFor('arrows') };

  return {
    sides,
    layout,
    lookUp,
    confirms: (code) => confirmKeys(lookUp(code).device === sides.arrows ? 'arrows' : 'keyboard').includes(code),
    goesBack: (code) => bindings('keyboard').back.includes(code) && !lookUp(code).command,
    press(code) {
      if (!held.has(code)) tapped.add(code);
      held.add(code);
    },
    release: (code) => void held.delete(code),
    releaseAll() {
      held.clear();
      tapped.clear();
    },
  };
}
