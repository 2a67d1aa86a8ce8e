import { defineService, type Driver, type Host, type Service } from '@fourship/core/sim';
import { launchers, preferences, type Shell } from '@fourship/core/view';
import { createBackdrop } from '../couch/backdrop.ts';
import { gameControls, OWN_SLOTS } from '../input/create-controls.ts';
import { gameCrew } from '../input/crew.ts';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { gameSession } from '../loop/session.ts';
import { gameAudio } from '../platform/audio.ts';
import { pauseScreen, resultsScreen, titleScreen } from '../screens/index.ts';
import { download, pickFile } from './files.ts';
import { gameNotices } from './notices.ts';
import { screenStack } from './screen-stack.ts';

/** The shell, as the app's own input holds it. */
export interface GameShell extends Shell {
  /** Puts the title under whatever is open, with bots flying behind it. */
  showTitle(): void;
  /** Opens the pause menu for a pilot, if a run is on and no menu is. */
  pause(slot: number | undefined): void;
  togglePause(slot: number | undefined): void;
}

/** The shell with the app's own controls. */
export const gameShell: Service<GameShell> = defineService('game.shell');

/** Moves between the title, a run and its results. */
export function createShell(host: Host): GameShell {
  const { get } = host;
  const [stack, session, controls, notices] = [get(screenStack), get(gameSession), get(gameControls), get(gameNotices)];
  const faults = get(pluginFaults);
  let closeResults: (() => void) | undefined;
  let covered = false;

  function backdrop(): Driver | undefined {
    const inOrder = faults.working(host.owned(launchers)).sort((a, b) => a.order - b.order);
    const scenario = inOrder.find((launcher) => launcher.backdrop)?.backdrop;
    try {
      return scenario === undefined ? undefined : createBackdrop(host, scenario);
    } catch (error) {
      faults.report('The title’s backdrop could not start', error);
      return undefined;
    }
  }

  const shell: GameShell = {
    get driver() {
      return session.driver;
    },
    play(driver, options) {
      controls.joinable = false;
      stack.closeAll();
      session.replace(driver, options);
    },
    quit() {
      session.replace();
      stack.closeAll();
      get(gameCrew).reset();
      controls.assign(OWN_SLOTS);
      controls.joinable = true;
      shell.showTitle();
    },
    showTitle() {
      if (stack.open.some(({ screen }) => screen.id === titleScreen.id)) return;
      stack.push(titleScreen, undefined, { atBottom: true, noHints: true, onBack: () => undefined });
      // The title is a menu, so a backdrop that can pause is a still picture.
      session.replace(backdrop(), {
        observed: false,
        backdrop: true,
        get pausable() {
          return get(preferences).reducedMotion;
        },
      });
    },
    pause(slot) {
      const resultsAreDue = session.run?.outcome !== 'running' && session.options?.again !== undefined;
      if (session.driver && !stack.hasMenu && !resultsAreDue) stack.push(pauseScreen, { slot }, { staysOnTop: true });
    },
    togglePause(slot) {
      if (stack.top?.screen.id === pauseScreen.id) stack.top.close();
      else shell.pause(slot);
    },
    open: (screen, params, options) => stack.push(screen, params, options),
    notify: notices.show,
    pickFile: () => pickFile(host, notices.show),
    download,
  };

  session.ended.on((run) => {
    const again = session.options?.again;
    if (!again) return;
    for (const { screen, close } of stack.open) if (screen.id === pauseScreen.id) close();
    closeResults = stack.push(resultsScreen, { run, again }, { guarded: true, onBack: () => shell.quit() });
  });
  session.jumped.on(() => {
    closeResults?.();
    closeResults = undefined;
  });
  stack.changed.on(() => {
    if (covered === stack.covered) return;
    covered = stack.covered;
    get(gameAudio).silence(covered);
    if (covered) notices.clear();
  });
  return shell;
}
