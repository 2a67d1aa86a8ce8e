import { DEFAULT_SETTINGS, type Settings } from '../settings/schema.ts';
import { createScreenStack, screenStack } from '../shell/screen-stack.ts';
import { createHost } from '@fourship/core/sim';
import { gamePicture, type Picture } from '../loop/picture.ts';
import { gameSession, type Session } from '../loop/session.ts';
import { gameSettings } from '../settings/store.ts';
import { createSignal } from '../signal.ts';
import { claimPads } from './claim-pads.ts';
import { createControls } from './create-controls.ts';
import { createCrew, gameCrew } from './crew.ts';
import { createDevices, gameDevices } from './devices.ts';

export const A = 0;
export const RB = 5;
export const START = 9;

/** The real input layer, with pads that a test holds. Every ship is drawn at (100, 100). */
export function createTestCouch(changes: Partial<Settings> = {}) {
  const settings = {
    current: { ...DEFAULT_SETTINGS, ...changes },
    changed: createSignal(),
    change: async (patch: Partial<Settings>) => void Object.assign(settings.current, patch),
  };
  const crew = createCrew();
  const stack = createScreenStack();
  const devices = createDevices(settings, crew);
  const controls = createControls(
    createHost(
      [],
      [
        gameCrew.provide(() => crew),
        gameDevices.provide(() => devices),
        screenStack.provide(() => stack),
        gameSettings.provide(() => settings),
        gamePicture.provide(() => ({ locate: () => ({ x: 100, y: 100 }) }) as unknown as Picture),
        gameSession.provide(() => ({ driver: { isHuman: () => true } }) as unknown as Session),
      ],
    ),
  );
  const notices: string[] = [];
  const commands: string[] = [];
  const rumbles: string[] = [];
  claimPads(devices, crew, controls, (message) => notices.push(message));
  devices.padCommands.on(({ pad, command }) => commands.push(`${pad.index} ${command}`));

  const readings: (Gamepad | null)[] = [null, null, null, null];
  let now = 0;

  function poll(times = 1) {
    for (let count = 0; count < times; count++) devices.poller.poll(readings, (now += 16));
  }

  function plug(index: number, { id = 'Pad', mapping = 'standard', axes = [0, 0, 0, 0], buttonCount = 17 } = {}) {
    const buttons = Array.from({ length: buttonCount }, () => ({ pressed: false, value: 0 }));
    const vibrationActuator = {
      playEffect: () => rumbles.push(`${index} rumbles`),
      reset: () => rumbles.push(`${index} stops`),
    };
    readings[index] = { id, index, mapping, axes, buttons, connected: true, vibrationActuator } as unknown as Gamepad;
    poll();
    const set = (button: number, pressed: boolean) => void (buttons[button] &&= { pressed, value: Number(pressed) });
    return {
      axes,
      set,
      press(button: number) {
        set(button, true);
        poll(5);
        set(button, false);
        poll(5);
      },
      tilt(...values: number[]) {
        axes.splice(0, values.length, ...values);
        poll();
      },
      unplug() {
        readings[index] = null;
        poll();
      },
    };
  }

  /** Plugs in this many pads, and presses A on each. */
  function gather(count: number) {
    return Array.from({ length: count }, (_, index) => {
      const pad = plug(index);
      pad.press(A);
      controls.read(index);
      return pad;
    });
  }

  return { settings, crew, stack, devices, controls, notices, commands, rumbles, poll, plug, gather };
}

/** A screen of this kind, with nothing on it. */
export function blankScreen(kind: 'menu' | 'prompt' | 'bar' | 'cover') {
  return { id: kind, kind, load: async () => ({ default: () => null }) };
}
