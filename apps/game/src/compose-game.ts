import { build, createHost, resolvePlugins, type Host } from '@fourship/core/sim';
import { audio, clock, controls, couch, preferences, serverAddress, shell, stage, storage } from '@fourship/core/view';
import { createCouch, gameCouch } from './couch/create-couch.ts';
import { exposeDebugState } from './debug.ts';
import { createControls, gameControls } from './input/create-controls.ts';
import { createCrew, gameCrew } from './input/crew.ts';
import { connectDevices } from './input/connect-devices.ts';
import { createDevices, gameDevices } from './input/devices.ts';
import { startFrameLoop } from './loop/frame-loop.ts';
import { createPicture, gamePicture } from './loop/picture.ts';
import { createPluginFaults, pluginFaults } from './loop/plugin-faults.ts';
import { createSession, gameSession } from './loop/session.ts';
import type { Page } from './page.ts';
import { createAudio, gameAudio } from './platform/audio.ts';
import { findServer } from './platform/server-address.ts';
import { createStorage } from './platform/storage.ts';
import { keepScreenAwake } from './platform/wake-lock.ts';
import { reflectSettings } from './settings/reflect-settings.ts';
import { gameSettings, loadSettings } from './settings/store.ts';
import { createShell, gameShell } from './shell/create-shell.ts';
import { acceptDroppedFiles } from './shell/files.ts';
import { handleInterruptions } from './shell/interruptions.ts';
import { driveMenus } from './shell/menu-input.ts';
import { createNotices, gameNotices } from './shell/notices.ts';
import { createScreenStack, screenStack } from './shell/screen-stack.ts';
import { showScreens } from './shell/screens-view.tsx';
import { createStage, gameStage } from './stage/create-stage.ts';
import type { GameOptions } from './start-game.ts';

/** Composes the app's services with the view plugins, and connects them to the page. */
export async function composeGame(options: GameOptions, page: Page, query: URLSearchParams): Promise<Host> {
  const notices = createNotices(page.notices);
  const saved = createStorage(notices.show);
  const settings = await loadSettings(saved, notices.show);
  const sim = resolvePlugins(options.sim);
  // A view may require a plugin that has no view of its own.
  const unseen = sim.filter(({ id }) => !options.view.some((view) => view.id === id)).map(({ id }) => ({ id }));

  const host = createHost(
    [...options.view, ...unseen],
    [
      build.provide(() => ({ manifest: options.manifest ?? [], sim })),
      clock.provide(() => ({ now: () => Date.now() })),
      serverAddress.provide(() => ({ url: findServer(options.server) })),
      storage.provide(() => saved),
      gameNotices.provide(() => notices),
      gameSettings.provide(() => settings),
      preferences.provide(() => reflectSettings(settings)),
      pluginFaults.provide(() => createPluginFaults(notices.show)),
      screenStack.provide(createScreenStack),
      gameAudio.provide(() => createAudio(settings, notices)),
      audio.provide(({ get }) => get(gameAudio)),
      gameStage.provide(({ get }) => createStage(page.canvas, settings, get(preferences), query)),
      stage.provide(({ get }) => get(gameStage)),
      gameCrew.provide(createCrew),
      gameDevices.provide(({ get }) => createDevices(settings, get(gameCrew))),
      gameControls.provide(createControls),
      controls.provide(({ get }) => get(gameControls)),
      gamePicture.provide((composed) => createPicture(composed, page.hud)),
      gameSession.provide(createSession),
      gameShell.provide(createShell),
      shell.provide(({ get }) => get(gameShell)),
      gameCouch.provide(createCouch),
      couch.provide(({ get }) => get(gameCouch)),
    ],
  );

  host.get(gameShell);
  showScreens(host, page);
  // In this order, so that a key which a menu keeps from a screen still flies another pilot's ship.
  connectDevices(host, page);
  driveMenus(host, page.screens);
  acceptDroppedFiles(host);
  handleInterruptions(host, query.has('embedded'));
  keepScreenAwake(host.get(gameDevices).used);
  if (query.has('debug')) exposeDebugState(host);
  startFrameLoop(host, page);
  return host;
}
