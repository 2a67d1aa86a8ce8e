import type { Host, JsonObject } from '@fourship/core/sim';
import { storage } from '@fourship/core/view';
import { runOptions, whyLocked, type Choice, type Offered, type RunOption } from '@fourship/kit/view';
import { pluginFaults } from '../../loop/plugin-faults.ts';

/** Where the id of the launcher that was last chosen is kept. */
export const MODE_KEY = 'game/mode';

/** What was last chosen before a run, by storage key. Any value may be stale or damaged. */
export type Remembered = Readonly<Record<string, unknown>>;

/** Reads the mode and every option. */
export async function recallChoices(host: Host): Promise<Remembered> {
  const keys = [MODE_KEY, ...host.all(runOptions).map(({ storageKey }) => storageKey)];
  const read = async (key: string): Promise<[string, unknown]> => [key, await host.get(storage).read(key)];
  return Object.fromEntries(await Promise.all(keys.map(read)));
}

function chosenOf({ look, initial }: RunOption, choices: readonly Choice[], wanted: unknown): Choice {
  const isOpen = ({ locked }: Choice): boolean => locked === undefined;
  const at = choices.findIndex(({ value }) => value === wanted);
  // On a ladder, whoever cannot have their rung would want the nearest below it.
  const nearest = choices.slice(look === 'ladder' ? 0 : Math.max(at, 0), at + 1).findLast(isOpen);
  const open = choices.filter(isOpen);
  return nearest ?? open.find(({ value }) => value === initial) ?? open.at(0) ?? choices[0];
}

/** A launcher's options in order, each as it was last chosen unless that is locked or has gone. */
export function offerOptions(host: Host, launcher: string, remembered: Remembered): Offered<RunOption>[] {
  const faults = host.get(pluginFaults);
  const declared = host.owned(runOptions).filter(({ value }) => value.launchers.includes(launcher));
  const offered: Offered<RunOption>[] = [];
  for (const { plugin, value: option } of declared.sort((a, b) => a.value.order - b.value.order)) {
    const above: JsonObject = Object.fromEntries(offered.map((other) => [other.option.id, other.chosen.value]));
    const choices = (faults.guard(plugin, () => option.choices(host)) ?? []).map((choice) => ({
      ...choice,
      locked: host.get(whyLocked)(option.id, choice.value, above) ?? choice.locked,
    }));
    if (choices.length > 1)
      offered.push({ option, choices, chosen: chosenOf(option, choices, remembered[option.storageKey]) });
  }
  return offered;
}
