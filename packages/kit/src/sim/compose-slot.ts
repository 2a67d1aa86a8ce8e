import { createHost, type Host, type SimPlugin, type Slot } from '@fourship/core/sim';

/** Composes one slot alone, with no run. Plugins that never share a run may disagree on everything else. */
export function composeSlot(sim: readonly SimPlugin[], slot: Slot<unknown>): Host {
  return createHost(
    sim.map((plugin) => ({ ...plugin, provides: plugin.provides?.filter(({ key }) => key === slot.key) })),
  );
}
