import { ticksIn, type Driver, type Frame, type Host, type Run, type RunObserver } from '@fourship/core/sim';
import { controls, couch, shell } from '@fourship/core/view';
import { Button, field, hulls, switchHullCommand, type HullRow } from '@fourship/plugin-survival/contract';
import { save } from '../profile/save.ts';
import { ownedOf } from '../shop/catalogue.ts';
import { picks } from './picks.ts';

/** A joiner may switch for this long after joining, and after each switch. Then the button is only itself again. */
const OPEN_TICKS = ticksIn(12);

interface Joiner {
  readonly closesAt: number;
  /** Whether their button was down last tick. It starts true, so the press that joined them switches nothing. */
  readonly pressing: boolean;
}

const joinersByRun = new WeakMap<Run, ReadonlyMap<number, Joiner>>();

/** A driver may replace its run, as a room's does to resync, and that makes nobody a joiner again. */
const joinersByDriver = new WeakMap<Driver, Map<number, Joiner>>();

/** Whether this pilot's button switches their hull now. */
export function maySwitch(run: Run, slot: number): boolean {
  return run.outcome === 'running' && run.time < (joinersByRun.get(run)?.get(slot)?.closesAt ?? 0);
}

/** The action whose button switches hulls. The second keyboard pilot has no key to reload with. */
export function switchAction(host: Host, slot: number): 'reload' | 'interact' {
  return host.get(controls).deviceOf(slot) === 'arrows' ? 'interact' : 'reload';
}

/** Lets each co-pilot at this screen step through the unlocked hulls as they fly. No menu opens and nobody waits. */
export default function switchHulls(host: Host): RunObserver {
  function switchHull(run: Run, slot: number, owned: readonly HullRow[]): void {
    const current = run.get(field).readout(slot).hull;
    const next = owned[(owned.findIndex(({ id }) => id === current.id) + 1) % owned.length];
    host.get(shell).driver?.send?.(switchHullCommand.create({ hull: next.id }, slot));
    // On the couch, player N flies slot N.
    if (host.get(couch).started(run)) host.get(picks).set(slot, next.id);
  }

  return (run) => {
    const owned = ownedOf(run.content(hulls), host.get(save).current.value.hulls);
    const { driver } = host.get(shell);
    if (owned.length < 2 || !driver) return undefined;
    const joiners = joinersByDriver.get(driver) ?? new Map<number, Joiner>();
    joinersByDriver.set(driver, joiners);
    joinersByRun.set(run, joiners);

    function follow(slot: number, { inputs }: Frame): void {
      const pressing = Boolean((inputs[slot]?.buttons ?? 0) & Button[switchAction(host, slot)]);
      const known = joiners.get(slot);
      const switching = pressing && known?.pressing === false && maySwitch(run, slot) && !run.held;
      if (switching) switchHull(run, slot, owned);
      if (!known || switching) joiners.set(slot, { closesAt: run.time + OPEN_TICKS, pressing: true });
      else if (known.pressing !== pressing) joiners.set(slot, { ...known, pressing });
    }

    return {
      frame(frame) {
        // The first of them chose in the hangar.
        const coPilots = run.pilots.present.filter(({ slot }) => driver.isHuman(slot)).slice(1);
        for (const slot of joiners.keys()) if (!coPilots.some((pilot) => pilot.slot === slot)) joiners.delete(slot);
        for (const { slot } of coPilots) follow(slot, frame);
      },
    };
  };
}
