import { build, createHost, resolvePlugins, type Host, type PluginInfo, type SimPlugin } from '@fourship/core/sim';
import {
  audio,
  clock,
  couch,
  preferences,
  serverAddress,
  shell,
  stage,
  storage,
  type ViewPlugin,
} from '@fourship/core/view';
import { figuresOf, onLanguageChange } from '@fourship/kit/sim';
import {
  createRunNotes,
  createStorage,
  faultListeners,
  hudRegions,
  resultsPanels,
  runNotes,
  settings as declaredSettings,
  settingValues,
  situationOf,
} from '@fourship/kit/view';
import type { Languages } from '@fourship/kit/view/languages';
import { createCouch, gameCouch } from './couch/create-couch.ts';
import { exposeDebugState } from './debug.ts';
import { gameDevices } from './input/devices.ts';
import { startInputSources } from './input/hub.ts';
import { INPUT_SERVICES, pageInputSources } from './input/input-services.ts';
import { describeSituation } from './input/situation.ts';
import { gameLanguage, type PageLanguage } from './language/start-language.ts';
import { startFrameLoop } from './loop/frame-loop.ts';
import { createRegions, gameRegions } from './loop/hud-regions.ts';
import { hudSources } from './loop/hud-sources.ts';
import { createPicture, gamePicture } from './loop/picture.ts';
import { createPluginFaults, pluginFaults } from './loop/plugin-faults.ts';
import { createSession, gameSession } from './loop/session.ts';
import type { Page } from './page.ts';
import { createAudio, gameAudio } from './platform/audio.ts';
import { findServer } from './platform/server-address.ts';
import { keepScreenAwake } from './platform/wake-lock.ts';
import { OWN_RESULTS_PANELS } from './screens/index.ts';
import { BUILT_IN_SETTINGS } from './settings/built-in.ts';
import { reflectSettings } from './settings/reflect-settings.ts';
import { refuseSharedSettingIds } from './settings/refuse-shared-ids.ts';
import { createSettings, gameSettings } from './settings/store.ts';
import { createShell } from './shell/create-shell.ts';
import { acceptDroppedFiles } from './shell/files.ts';
import { gameShell } from './shell/game-shell.ts';
import { handleInterruptions } from './shell/interruptions.ts';
import { keepFromLeaving } from './shell/keep-from-leaving.ts';
import { driveMenus } from './shell/menu-input.ts';
import { createNotices, gameNotices } from './shell/notices.ts';
import { createScreenStack, screenStack } from './shell/screen-stack.ts';
import { showScreens } from './shell/screens-view.tsx';
import { createStage, gameStage } from './stage/create-stage.ts';

/** What a game is made from. */
export interface GameOptions {
  /** The plugins' `./sim` entries. */
  readonly sim: readonly SimPlugin[];
  /** Their `./view` entries. */
  readonly view: readonly ViewPlugin[];
  readonly manifest?: readonly PluginInfo[];
  /** Where each language's catalogue is. Left out, the game is in English. */
  readonly languages?: Languages;
  /** Where `fourship serve` runs. Left out, it is the server that sent the page, if that is one. */
  readonly server?: string;
}

/** Composes the app's services with the view plugins, and connects them to the page. */
export async function composeGame(
  options: GameOptions,
  page: Page,
  query: URLSearchParams,
  language: PageLanguage,
): Promise<Host> {
  const notices = createNotices(page.notices);
  const saved = createStorage(notices.show);
  const settings = createSettings(saved, notices.show);
  await settings.refresh();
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
      gameLanguage.provide(() => language),
      gameNotices.provide(() => notices),
      gameSettings.provide(() => settings),
      settingValues.provide(() => settings),
      declaredSettings.fill(...BUILT_IN_SETTINGS),
      preferences.provide(() => reflectSettings(settings)),
      pluginFaults.provide((composed) =>
        createPluginFaults(notices.show, (error, plugin) => {
          for (const listener of composed.all(faultListeners)) listener(composed, error, plugin);
        }),
      ),
      screenStack.provide(createScreenStack),
      gameAudio.provide(() => createAudio(settings, notices)),
      audio.provide(({ get }) => get(gameAudio)),
      gameStage.provide(({ get }) => createStage(page.canvas, settings, get(preferences), query)),
      stage.provide(({ get }) => get(gameStage)),
      ...INPUT_SERVICES,
      situationOf.provide((composed) => (device) => describeSituation(composed, page.screens, device)),
      pageInputSources(page, notices.show),
      gamePicture.provide((composed) => createPicture(composed, composed.get(gameStage), hudSources(composed))),
      gameRegions.provide(() => createRegions(page.hud)),
      hudRegions.provide(({ get }) => get(gameRegions)),
      gameSession.provide(createSession),
      gameShell.provide(createShell),
      shell.provide(({ get }) => get(gameShell)),
      gameCouch.provide(createCouch),
      couch.provide(({ get }) => get(gameCouch)),
      runNotes.provide(createRunNotes),
      resultsPanels.fill(...OWN_RESULTS_PANELS),
    ],
  );

  // Under core 1, the scene was there before any plugin's code ran.
  if (options.view.some(({ core }) => (core?.min ?? 1) < 2)) await host.get(gameStage).load();
  refuseSharedSettingIds(host);
  // Two figures with one id stop the game here, and not at its results.
  figuresOf(sim);
  host.get(gameShell);
  showScreens(host, page);
  // In this order, so that a key which a menu keeps from a screen still flies another pilot's ship.
  startInputSources(host, notices.show);
  driveMenus(host, page.screens);
  acceptDroppedFiles(host);
  handleInterruptions(host, query.has('embedded'));
  // A frame shares its history with the page around it.
  if (!query.has('embedded')) keepFromLeaving(host, page.screens);
  onLanguageChange(() => host.get(gamePicture).reword());
  keepScreenAwake(host.get(gameDevices).used);
  if (query.has('debug')) exposeDebugState(host);
  startFrameLoop(host, page);
  return host;
}
