import { build, type Host, type JsonObject } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { roomModesOf, t } from '@fourship/kit/sim';
import { liveValues } from '@fourship/kit/view';

/** A run's options for playing it again. A choice that has been switched off since is left out, with a word. */
export function optionsStillOn(host: Host, options: JsonObject = {}): JsonObject {
  const { values } = liveValues(host);
  const declared = roomModesOf(host.get(build).sim).flatMap((mode) => mode.options ?? []);
  const kept = Object.entries(options).filter(([id, chosen]) => {
    const option = declared.find((one) => one.id === id);
    const choice = option?.choices.find(({ value }) => value === chosen);
    if (!option || !choice?.switches?.some((key) => values[key] === 0)) return true;
    const usual = option.choices.find(({ value }) => value === option.initial) ?? option.choices[0];
    const words = { choice: t(choice.label), option: t(option.label), usual: t(usual.label) };
    if (choice !== usual) host.get(shell).notify(t('{choice} is switched off for now. {option}: {usual}.', words));
    return false;
  });
  return Object.fromEntries(kept);
}
