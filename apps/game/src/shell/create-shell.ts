import type { Driver, Host } from '@fourship/core/sim';
import { launchers, preferences } from '@fourship/core/view';
import { onChange, t } from '@fourship/kit/sim';
import { confirm, createLeaving, questionForRun } from '@fourship/kit/view';
import { createBackdrop } from '../couch/backdrop.ts';
import { gameControls, OWN_SLOTS } from '../input/create-controls.ts';
import { gameCrew } from '../input/crew.ts';
import { gamePicture } from '../loop/picture.ts';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { gameSession } from '../loop/session.ts';
import { gameAudio } from '../platform/audio.ts';
import { pauseScreen, resultsScreen, titleScreen } from '../screens/index.ts';
import { download, pickFile } from './files.ts';
import type { GameShell } from './game-shell.ts';
import { gameNotices } from './notices.ts';
import { screenStack } from './screen-stack.ts';

/** Moves between the title, a run and its results. */
export function createShell(host: Host): GameShell {
  const { get } = host;
  const [stack, session, controls, notices] = [get(screenStack), get(gameSession), get(gameControls), get(gameNotices)];
  const faults = get(pluginFaults);
  const { staged } = get(gamePicture);
  let closeResults: (() => void) | undefined;
  let covered = false;

  function backdrop(): Driver | undefined {
    const inOrder = faults.working(host.owned(launchers)).sort((a, b) => a.order - b.order);
    const scenario = inOrder.find((launcher) => launcher.backdrop)?.backdrop;
    try {
      return scenario === undefined ? undefined : createBackdrop(host, scenario);
    } catch (error) {
      faults.report(t('The title’s backdrop could not start.'), error);
      return undefined;
    }
  }

  function showBackdrop(): void {
    // The title is a menu, so a backdrop that can pause is a still picture.
    session.replace(backdrop(), {
      observed: false,
      backdrop: true,
      get pausable() {
        return get(preferences).reducedMotion;
      },
    });
  }

  const isTitleOpen = (): boolean => stack.open.some(({ screen }) => screen.id === titleScreen.id);

  const shell: GameShell = {
    ...createLeaving(
      (question) => confirm(host, question),
      () => questionForRun(session.driver, session.options),
    ),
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
    async leave() {
      if (await shell.mayLeave()) shell.quit();
    },
    showTitle() {
      if (isTitleOpen()) return;
      stack.push(titleScreen, undefined, { atBottom: true, noHints: true, onBack: () => undefined });
      // Making a run takes time that a title with no scene behind it can do without.
      if (staged.value) showBackdrop();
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
    // What is said of a run on show may be one player's secret.
    notify: (message) => notices.show(message, session.driver !== undefined && !stack.covered),
    pickFile: () => pickFile(host, notices.show),
    download,
  };

  onChange(staged, () => {
    if (isTitleOpen() && !session.run) showBackdrop();
  });
  session.ended.on((run) => {
    const { again, againLabel } = session.options ?? {};
    if (!again) return;
    for (const { screen, close } of stack.open) if (screen.id === pauseScreen.id) close();
    closeResults = stack.push(
      resultsScreen,
      { run, again, againLabel },
      { guarded: true, onBack: () => void shell.leave() },
    );
  });
  session.jumped.on(() => {
    closeResults?.();
    closeResults = undefined;
  });
  onChange(stack.screens, () => {
    if (covered === stack.covered) return;
    covered = stack.covered;
    get(gameAudio).silence(covered);
    if (covered) notices.clearThoseOfRuns();
  });
  return shell;
}
