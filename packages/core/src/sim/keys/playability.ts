import { messageOf } from '../errors.ts';
import { defineSlot, type Slot } from '../host/slots.ts';
import type { SimPlugin } from '../plugin.ts';
import type { Invariant } from '../reports.ts';
import { createRun } from '../run/create-run.ts';
import { assembleSetup, findScenario } from '../setup.ts';
import type { TunableValues } from '../tunables.ts';
import type { Steps } from './steps.ts';
import { isSwitchedOn, modesOn } from './switches.ts';

/** What a run that has just started must have to be worth flying. Switches that would break one are refused. */
export const playability: Slot<Invariant> = defineSlot('playability');

/** Starting a run is the check, so it knows whatever any plugin needs. */
function* faultsOf(plugins: readonly SimPlugin[], scenario: string, tunables: TunableValues): Steps<string[]> {
  try {
    yield;
    const setup = assembleSetup(plugins, { seed: 1, scenario, tunables });
    yield;
    const run = createRun(plugins, setup);
    return run.all(playability).flatMap((check) => check(run) ?? []);
  } catch (error) {
    return [messageOf(error)];
  }
}

/** Why the game could not be played, and the mode that showed it, if one did. */
export interface Unplayable {
  readonly fault: string;
  readonly mode?: string;
}

/** What these switches, being off, would break. It tries every mode that is on, or `only` one. */
export function* findUnplayable(
  plugins: readonly SimPlugin[],
  off: readonly string[],
  only?: string,
): Steps<Unplayable | undefined> {
  const values = Object.fromEntries(off.map((key) => [key, 0]));
  const modes = modesOn(plugins, values);
  if (modes.length === 0) return { fault: 'No mode would be left to play.' };
  const isOn = (id: string): boolean => isSwitchedOn(values, 'plugin', id);
  for (const { id, requires = [] } of plugins) {
    const needed = requires.find((other) => !isOn(other));
    if (needed !== undefined && isOn(id))
      return { fault: `The plugin "${id}" requires "${needed}", so it must be switched off too.` };
  }
  for (const mode of modes.filter((id) => (only ?? id) === id)) {
    const faults = yield* faultsOf(plugins, mode, values);
    // A scenario that cannot start without options of its own fails either way, and no switch is to blame.
    const anyway = faults.length > 0 ? yield* faultsOf(plugins, mode, {}) : [];
    const fault = faults.find((each) => !anyway.includes(each));
    if (fault !== undefined)
      return { mode, fault: `${findScenario(plugins, mode).item.label} could not be played. ${fault}` };
  }
  return undefined;
}
