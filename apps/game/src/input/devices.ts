import { defineService, type Point, type Service } from '@fourship/core/sim';
import { createChannel, signal, type Channel, type Signal } from '@fourship/kit/sim';
import type { InputDevice, InputSample, MenuCommand } from '@fourship/kit/view';
import type { SettingsStore } from '../settings/store.ts';
import type { LayOut } from './assists.ts';
import { createKeyboard, type Keyboard } from './keyboard.ts';
import { createPadPoller, type PadPoller } from './pad-poller.ts';
import type { ControlScheme } from './scheme.ts';
import { createTouchState, type TouchState } from './touch-state.ts';

/** The mouse, in CSS pixels. */
export interface Mouse extends Point {
  held: boolean;
  /** It has moved or been clicked since it was last read. */
  stirred: boolean;
}

/** Everything that people can hold, whoever has it. */
export interface Devices {
  readonly scheme: ControlScheme;
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly touch: TouchState;
  readonly poller: PadPoller;
  /** In the order that they came. */
  readonly connected: Signal<readonly InputDevice[]>;
  /** Those that have been used, the latest first. */
  readonly recent: Signal<readonly InputDevice[]>;
  /** Any device has been used. */
  readonly used: Channel;
  readonly disconnected: Channel<InputDevice>;
  /** A press that was not spent on joining. */
  readonly commands: Channel<{ readonly device: InputDevice; readonly command: MenuCommand; readonly repeat: boolean }>;
  readonly beforeFrame: Channel;
  /** How to read each device, so that a plugin's that throws does not end the run. */
  readonly readers: WeakMap<InputDevice, () => InputSample | undefined>;
  /** While set, a key or button goes here first, and no further if this returns true. For remapping. */
  capture: ((device: InputDevice, control: string) => boolean) | undefined;
  /** While set, a free pad that presses confirm goes here, and does not join. */
  takeFreePad: ((pad: InputDevice) => void) | undefined;
}

/** The devices at this screen. */
export const gameDevices: Service<Devices> = defineService('game.devices');

/** The devices' state, which their sources feed. `isSplit` says whether a second pilot has taken the arrows. */
export function createDevices(
  scheme: ControlScheme,
  settings: Pick<SettingsStore, 'current'>,
  isSplit: () => boolean,
  layOut: LayOut,
): Devices {
  return {
    scheme,
    keyboard: createKeyboard(scheme, settings, isSplit, layOut),
    poller: createPadPoller(scheme, settings, layOut),
    mouse: { x: 0, y: 0, held: false, stirred: false },
    touch: createTouchState(scheme),
    connected: signal([]),
    recent: signal([]),
    used: createChannel(),
    disconnected: createChannel(),
    commands: createChannel(),
    beforeFrame: createChannel(),
    readers: new WeakMap(),
    capture: undefined,
    takeFreePad: undefined,
  };
}
