import { createHost, type PluginEntry } from '@fourship/core/sim';
import { actions } from '@fourship/kit/view';
import { createScheme } from './input/scheme.ts';

/** Throws what start-up would if these view entries' actions cannot work together. It needs no page. */
export function checkControls(plugins: readonly PluginEntry[]): void {
  // The rest may edit or wrap what only the running game provides.
  const declaring = plugins.map((plugin) => ({
    ...plugin,
    provides: plugin.provides?.filter(({ key }) => key === actions.key),
  }));
  createScheme(createHost(declaring));
}
