import type { Host } from '@fourship/core/sim';
import { launchers, shell, startupTasks, type Launcher } from '@fourship/core/view';
import { describeError, refusal } from '@fourship/kit/sim';
import { pilotChoices } from '@fourship/kit/view';
import { pluginFaults } from './loop/plugin-faults.ts';
import { gameSession } from './loop/session.ts';
import { runLauncher } from './run-launcher.ts';
import { gameShell } from './shell/game-shell.ts';

/** The launcher that the page's address asks for, if it asks for one. */
export function launcherFor(all: readonly Launcher[], query: URLSearchParams): Launcher | undefined {
  const mode = query.get('mode')?.trim().toLowerCase();
  const modes = all.filter(({ unlisted }) => !unlisted);
  const named = modes.find(({ id }) => id === mode) ?? all.find(({ parameter }) => parameter && query.has(parameter));
  if (named || !mode) return named;
  const known = modes.map(({ id }) => id).join(', ');
  throw refusal('unknown-mode', 'There is no mode "{mode}" in this build, which has: {known}.', { mode, known });
}

/** Runs the plugins' start-up tasks, then goes where the address says, or to the title. */
export async function launch(host: Host, query: URLSearchParams): Promise<void> {
  const faults = host.get(pluginFaults);
  await Promise.all([
    host.get(gameSession).loadObservers(),
    pilotChoices(host).refresh(),
    ...host.owned(startupTasks).map(({ plugin, value: task }) => faults.attempt(plugin, async () => task(host))),
  ]);
  try {
    const launcher = launcherFor(faults.working(host.owned(launchers)), query);
    if (launcher) await runLauncher(host, launcher, query);
  } catch (error) {
    host.get(shell).notify(describeError(error));
  }
  if (!host.get(shell).driver) host.get(gameShell).showTitle();
}
