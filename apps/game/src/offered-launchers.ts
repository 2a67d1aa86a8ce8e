import { build, isSwitchedOn, modesOn, type Host } from '@fourship/core/sim';
import { launchers, type Launcher } from '@fourship/core/view';
import { liveValues } from '@fourship/kit/view';
import { pluginFaults } from './loop/plugin-faults.ts';

/** The ways to play, in order, less those whose plugin or whose every scenario is switched off. */
export function offeredLaunchers(host: Host): Launcher[] {
  const { sim } = host.get(build);
  const { values } = liveValues(host);
  const on = modesOn(sim, values);

  function scenariosOf(plugin: string, launcher: Launcher): readonly string[] {
    if (launcher.scenarios) return launcher.scenarios(host);
    if (modesOn(sim, {}).includes(launcher.id)) return [launcher.id];
    return modesOn(
      sim.filter(({ id }) => id === plugin),
      {},
    );
  }

  const offered = host.owned(launchers).filter(({ plugin, value }) => {
    const scenarios = scenariosOf(plugin, value);
    return (
      !value.unlisted &&
      isSwitchedOn(values, 'plugin', plugin) &&
      (scenarios.length === 0 || scenarios.some((id) => on.includes(id)))
    );
  });
  return host
    .get(pluginFaults)
    .working(offered)
    .sort((a, b) => a.order - b.order);
}
