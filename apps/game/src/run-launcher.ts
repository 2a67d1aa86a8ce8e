import { tunableSource, type Host } from '@fourship/core/sim';
import { shell, type Launcher } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { pluginFaults } from './loop/plugin-faults.ts';
import { offeredLaunchers } from './offered-launchers.ts';

/** Runs a launcher, and tells the player if it fails. Resolves to whether it worked. */
export async function runLauncher(host: Host, launcher: Launcher, query: URLSearchParams): Promise<boolean> {
  try {
    // A run copies the tunables as it starts, and a link gets here before the server has answered.
    const [{ default: start }] = await Promise.all([launcher.load(), host.get(tunableSource).ready]);
    // A link to a room or a saved match leads back to a run in flight, which no switch harms.
    const isReturning = launcher.parameter !== undefined && query.has(launcher.parameter);
    if (!isReturning && !offeredLaunchers(host).includes(launcher)) {
      host.get(shell).notify(t('{label} is switched off for now.', { label: t(launcher.label) }));
      return false;
    }
    await start(host, query);
    return true;
  } catch (error) {
    host
      .get(pluginFaults)
      .report(t('{label} could not start. Check your connection, and try again.', { label: t(launcher.label) }), error);
    return false;
  }
}
