import { defineService, type Point, type Service } from '@fourship/core/sim';
import type { SettingsStore } from '../settings/store.ts';
import { createSignal, type Signal } from '../signal.ts';
import { isPad, type Crew, type Device } from './crew.ts';
import { createKeyboard, type Keyboard } from './keyboard.ts';
import { createPadPoller, type MenuCommand, type PadPoller } from './pad-poller.ts';
import type { Pad } from './pad.ts';
import type { Source } from './sample.ts';
import { createTouchState, type TouchState } from './touch-state.ts';

/** The mouse, in CSS pixels. */
export interface Mouse extends Point {
  held: boolean;
  /** It has moved or been clicked since it was last read. */
  stirred: boolean;
}

/** Everything that people can hold, whoever has it. */
export interface Devices {
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly touch: TouchState;
  readonly poller: PadPoller;
  /** Those that have been used, the latest first. */
  readonly recent: readonly Device[];
  /** Any device has been used. */
  readonly used: Signal;
  /** A pad's press that was not spent on joining. */
  readonly padCommands: Signal<{ readonly pad: Pad; readonly command: MenuCommand; readonly repeat: boolean }>;
  /** While set, a key or button goes here first, and no further if this returns true. For remapping. */
  capture: ((device: Device, control: string) => boolean) | undefined;
  sourceOf(device: Device): Source;
  noteUse(device: Device): void;
  pollPads(now: number): void;
}

/** The devices at this screen. */
export const gameDevices: Service<Devices> = defineService('game.devices');

function readPads(): readonly (Gamepad | null)[] {
  try {
    return Array.from(navigator.getGamepads());
  } catch {
    // It is missing from some insecure pages, and throws in a frame that has not been allowed it.
    return [];
  }
}

/** The devices' state. `connectDevices` feeds it from the page. */
export function createDevices(settings: Pick<SettingsStore, 'current'>, crew: Crew): Devices {
  const keyboard = createKeyboard(settings, () => crew.playerOf('arrows') !== undefined);
  const poller = createPadPoller(settings);
  const devices: { -readonly [Key in keyof Devices]: Devices[Key] } = {
    keyboard,
    poller,
    mouse: { x: 0, y: 0, held: false, stirred: false },
    touch: createTouchState(),
    recent: [],
    used: createSignal(),
    padCommands: createSignal(),
    capture: undefined,
    sourceOf: (device) => (isPad(device) ? device : device === 'touch' ? devices.touch : keyboard.sides[device]),
    noteUse(device) {
      if (devices.recent[0] !== device)
        devices.recent = [device, ...devices.recent.filter((other) => other !== device)];
      devices.used.emit();
    },
    pollPads: (now) => poller.poll(readPads(), now),
  };
  poller.unplugged.on((pad) => (devices.recent = devices.recent.filter((device) => device !== pad)));
  return devices;
}
