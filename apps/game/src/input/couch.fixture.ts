import { createHost } from '@fourship/core/sim';
import type { ViewPlugin } from '@fourship/core/view';
import { actions, createStorage } from '@fourship/kit/view';
import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import view from 'virtual:fourship/view';
import { createPluginFaults, pluginFaults } from '../loop/plugin-faults.ts';
import { gameSession } from '../loop/session.ts';
import { createSettings, gameSettings } from '../settings/store.ts';
import { createScreenStack, screenStack } from '../shell/screen-stack.ts';
import { createControls, gameControls } from './create-controls.ts';
import { createCrew, gameCrew } from './crew.ts';
import { gameDevices } from './devices.ts';
import { createHub, startInputSources } from './hub.ts';
import { provideDevices } from './input-services.ts';
import { followPads } from './start-pads.ts';

export const A = 0;
export const RB = 5;
export const START = 9;

/** The actions of the game as it ships, and nothing else of it. */
const STOCK: ViewPlugin = {
  id: 'stock',
  provides: view.flatMap(({ provides = [] }) => provides.filter(({ key }) => key === actions.key)),
};

/** The real input layer, with pads that a test holds. Every ship is drawn at (100, 100). */
export function createTestCouch({ game = STOCK, plugins = [] as ViewPlugin[], sameBrowser = false } = {}) {
  const notices: string[] = [];
  const commands: string[] = [];
  const rumbles: string[] = [];
  const notify = (message: string) => void notices.push(message);
  if (!sameBrowser) globalThis.indexedDB = new IDBFactory();
  const settings = createSettings(createStorage(notify), notify);
  const host = createHost(
    [game, ...plugins],
    [
      gameSettings.provide(() => settings),
      gameSession.provide(() => ({ driver: undefined }) as never),
      screenStack.provide(createScreenStack),
      pluginFaults.provide(() => createPluginFaults(notify)),
      gameDevices.provide(provideDevices),
      gameCrew.provide(({ get }) => createCrew(get(gameDevices))),
      gameControls.provide((app) => createControls(app, { locate: () => ({ x: 100, y: 100 }), isHuman: () => true })),
    ],
  );
  const [crew, stack, devices] = [host.get(gameCrew), host.get(screenStack), host.get(gameDevices)];
  const [controls, hub] = [host.get(gameControls), createHub(host, 'app', notify)];
  const { keyboard, arrows } = devices.keyboard.sides;
  for (const device of [keyboard, arrows, devices.touch]) hub.connect(device);
  followPads(devices, hub, notify);
  startInputSources(host, notify);
  devices.commands.on(({ device, command }) => commands.push(`${device.name} ${command}`));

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

  return {
    settings,
    hub,
    keyboard,
    arrows,
    crew,
    stack,
    devices,
    controls,
    notices,
    commands,
    rumbles,
    poll,
    plug,
    gather,
  };
}

/** A screen of this kind, with nothing on it. */
export function blankScreen(kind: 'menu' | 'prompt' | 'bar' | 'cover') {
  return { id: kind, kind, load: async () => ({ default: () => null }) };
}
