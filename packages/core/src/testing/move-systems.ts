import type { SimPlugin } from '../sim/plugin.ts';
import type { ScheduledSystem } from '../sim/run/schedule.ts';

const mustPrecede = (first: ScheduledSystem, second: ScheduledSystem): boolean =>
  first.phase !== second.phase ||
  Boolean(first.before?.includes(second.id)) ||
  Boolean(second.after?.includes(first.id));

/** The plugins, with one's systems as early or as late as it lets them be: where another id might have put them. */
export function withSystemsMoved(
  plugins: readonly SimPlugin[],
  scheduled: readonly ScheduledSystem[],
  plugin: string,
  way: 'early' | 'late',
): SimPlugin[] {
  const order = [...scheduled];
  for (let at = 1; at < order.length; at++) {
    const [first, second] = [order[at - 1], order[at]];
    const [moving, passed] = way === 'early' ? [second, first] : [first, second];
    if (moving.plugin !== plugin || passed.plugin === plugin || mustPrecede(first, second)) continue;
    order.splice(at - 1, 2, second, first);
    at = 0;
  }
  const pinned = order.map((system, at) => ({
    ...system,
    id: system.id.slice(system.plugin.length + 1),
    after: at === 0 ? [] : [order[at - 1].id],
  }));
  return plugins.map((each) => ({ ...each, systems: pinned.filter((system) => system.plugin === each.id) }));
}
