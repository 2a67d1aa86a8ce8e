import type { Host } from '@fourship/core/sim';
import { audio, launchers, shell, startupTasks, type Launcher } from '@fourship/core/view';
import { describeError, refusal } from '@fourship/kit/sim';
import { pilotChoices } from '@fourship/kit/view';
import { endEarlyTitle } from './early-title/early-title.ts';
import { gameDevices } from './input/devices.ts';
import { pressAgain } from './input/start-pads.ts';
import { pluginFaults } from './loop/plugin-faults.ts';
import { gameSession } from './loop/session.ts';
import { runLauncher } from './run-launcher.ts';
import { pressPlay } from './screens/press-play.ts';
import { gameShell } from './shell/game-shell.ts';
import { gameStage } from './stage/create-stage.ts';

/** The launcher that the page's address asks for, if it asks for one. */
export function launcherFor(all: readonly Launcher[], query: URLSearchParams): Launcher | undefined {
  const mode = query.get('mode')?.trim().toLowerCase();
  const modes = all.filter(({ unlisted }) => !unlisted);
  const named = modes.find(({ id }) => id === mode) ?? all.find(({ parameter }) => parameter && query.has(parameter));
  if (named || !mode) return named;
  const known = modes.map(({ id }) => id).join(', ');
  throw refusal('unknown-mode', 'There is no mode "{mode}" in this build, which has: {known}.', { mode, known });
}

const afterPaint = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function chooseLauncher(host: Host, query: URLSearchParams): Launcher | undefined {
  try {
    return launcherFor(host.get(pluginFaults).working(host.owned(launchers)), query);
  } catch (error) {
    host.get(shell).notify(describeError(error));
    return undefined;
  }
}

/** Runs the plugins' start-up tasks, then goes where the address says, or to the title. Rejects if nothing can be drawn. */
export async function launch(host: Host, query: URLSearchParams): Promise<void> {
  const [faults, stage] = [host.get(pluginFaults), host.get(gameStage)];
  void host.get(gameSession).loadObservers();
  await Promise.all([
    pilotChoices(host).refresh(),
    ...host.owned(startupTasks).map(({ plugin, value: task }) => faults.attempt(plugin, async () => task(host))),
  ]);

  async function open(launcher: Launcher | undefined): Promise<void> {
    if (launcher) await runLauncher(host, launcher, query);
    const press = endEarlyTitle();
    if (host.get(shell).driver) return;
    // While no screen is open, all that this does is give the pad to the first player.
    if (press?.pad) pressAgain(host.get(gameDevices), press.pad);
    host.get(gameShell).showTitle();
    if (press) await pressPlay(host);
  }

  function loadStage(): Promise<void> {
    const loading = stage.load();
    // Opening the sound blocks for a moment, which is better spent while the scene is on its way.
    host.get(audio);
    return loading;
  }

  const launcher = chooseLauncher(host, query);
  // A browser with no WebGL must not take a seat in a room, and the title must not wait for WebGL to start.
  await Promise.all([launcher ? loadStage() : afterPaint().then(loadStage), open(launcher)]);
}
