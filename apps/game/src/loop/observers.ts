import type { Host, RunObserver } from '@fourship/core/sim';
import { observers } from '@fourship/core/view';
import { pluginFaults } from './plugin-faults.ts';

/** Loads the plugins' observers, each wrapped so that it cannot stop a run. */
export async function loadObservers(host: Host): Promise<RunObserver[]> {
  const faults = host.get(pluginFaults);
  return Promise.all(
    host.owned(observers).map(async ({ plugin, value }): Promise<RunObserver> => {
      const observer = await faults.attempt(plugin, async () => (await value.load()).default(host));
      return (run) => {
        const watch = faults.guard(plugin, () => observer?.(run));
        return (
          watch && {
            frame: (frame) => faults.guard(plugin, () => watch.frame?.(frame)),
            end: () => faults.guard(plugin, () => watch.end?.()),
          }
        );
      };
    }),
  );
}
