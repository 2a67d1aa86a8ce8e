import type { Contribution, Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { inputSources, type InputHub } from '@fourship/kit/view';
import { gamePicture } from '../loop/picture.ts';
import { gameSession } from '../loop/session.ts';
import type { Page } from '../page.ts';
import { gameAudio } from '../platform/audio.ts';
import { gameSettings } from '../settings/store.ts';
import { combineAssists } from './assists.ts';
import { createControls, gameControls } from './create-controls.ts';
import { createCrew, gameCrew } from './crew.ts';
import { createDevices, gameDevices, type Devices } from './devices.ts';
import { createScheme } from './scheme.ts';
import { startKeyboard } from './start-keyboard.ts';
import { startPads } from './start-pads.ts';
import { startTouch } from './start-touch.ts';

/** The devices, which ask the crew and the controls whose they are. */
export function provideDevices(host: Host): Devices {
  const assist = combineAssists(host);
  return createDevices(
    createScheme(host),
    host.get(gameSettings),
    () => host.get(gameCrew).split,
    (stock, device) => assist.bindings(stock, { kind: device.kind, slot: host.get(gameControls).slotOf(device) }),
  );
}

/** The devices, the crew and their controls. */
export const INPUT_SERVICES: readonly Contribution[] = [
  gameDevices.provide(provideDevices),
  gameCrew.provide(({ get }) => createCrew(get(gameDevices))),
  gameControls.provide((host) =>
    createControls(host, {
      locate: (slot) => host.get(gamePicture).locate(slot),
      isHuman: (slot) => host.get(gameSession).driver?.isHuman(slot) === true,
    }),
  ),
  controls.provide(({ get }) => get(gameControls)),
];

/** The page's own devices, which come in as a plugin's do. */
export function pageInputSources(page: Page, notify: (message: string) => void): Contribution {
  function startGamepads({ get }: Host, hub: InputHub): void {
    startPads(get(gameDevices), hub, notify);
    // Some browsers count a pad's press as the gesture that allows sound.
    get(gameDevices).commands.on(({ command }) => command === 'confirm' && get(gameAudio).wake());
  }

  return inputSources.fill(
    { id: 'keyboard', start: (host, hub) => startKeyboard(host, hub, page.canvas) },
    { id: 'pads', start: startGamepads },
    { id: 'touch', start: (host, hub) => startTouch(host, hub, page.touch) },
  );
}
