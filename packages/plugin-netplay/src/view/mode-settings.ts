import { t, type RoomChoice, type RoomOption } from '@fourship/kit/sim';
import type { WhyLocked } from '@fourship/kit/view';
import type { Mode, ModeChoice } from '../protocol/modes.ts';

/** One thing that is set for the room's next run. */
export interface Setting {
  readonly label: string;
  readonly value: string;
  /** What the value does, if it says. */
  readonly description?: string;
  /** The choice that a press on it makes, if another is open. */
  readonly next: ModeChoice | undefined;
  /** What would open the nearest that is not. */
  readonly locked?: string;
}

/** The others, starting with the one after `item` and going round. */
function after<T>(items: readonly T[], item: T): T[] {
  const at = items.indexOf(item);
  return [...items.slice(at + 1), ...items.slice(0, at)];
}

/** A change of one option may shut another's value, as a new sector does a level of heat. That goes back to the first. */
function keptOpen(mode: Mode, wanted: ModeChoice['options'], whyLocked: WhyLocked): ModeChoice {
  const options = { ...wanted };
  for (const { id, choices } of mode.options) {
    if (!(id in options) || whyLocked(id, options[id], options) === undefined) continue;
    options[id] = (choices.find(({ value }) => whyLocked(id, value, options) === undefined) ?? choices[0]).value;
  }
  return { mode: mode.id, options };
}

function chosenOf({ id, choices }: RoomOption, options: ModeChoice['options']): RoomChoice {
  return choices.find(({ value }) => value === options[id]) ?? choices[0];
}

/** A mode's options, without those that the choice of another has settled. */
function unsettled(mode: Mode, options: ModeChoice['options']): RoomOption[] {
  return mode.options.filter(({ id }) =>
    mode.options.every((other) => other.id === id || (chosenOf(other, options).settlesAllBut?.includes(id) ?? true)),
  );
}

/** The mode, and then each of its options. A press goes on to the next value that is open to this profile. */
export function settingsOf(modes: readonly Mode[], { mode: id, options }: ModeChoice, whyLocked: WhyLocked): Setting[] {
  const mode = modes.find((candidate) => candidate.id === id) ?? modes[0];
  const ofMode = unsettled(mode, options).map((shown): Setting => {
    const { id: option, label, choices } = shown;
    const chosen = chosenOf(shown, options);
    const others = after(choices, chosen).map(({ value }) => ({ value, locked: whyLocked(option, value, options) }));
    const open = others.find(({ locked }) => locked === undefined);
    return {
      label: t(label),
      value: t(chosen.label),
      description: chosen.description && t(chosen.description),
      next: open && keptOpen(mode, { ...options, [option]: open.value }, whyLocked),
      locked: others.at(0)?.locked,
    };
  });
  const other = after(modes, mode).at(0);
  return [{ label: t('Mode'), value: t(mode.label), next: other && keptOpen(other, options, whyLocked) }, ...ofMode];
}

/** What a choice that settles other options says of itself. */
export function settlingNoteOf(modes: readonly Mode[], { mode, options }: ModeChoice): string | undefined {
  const chosen = modes.find(({ id }) => id === mode)?.options.map((option) => chosenOf(option, options));
  const description = chosen?.find(({ settlesAllBut }) => settlesAllBut)?.description;
  return description && t(description);
}

/** What the room plays next, in a line: "Mode: Endless · Difficulty: Normal". */
export function describeChoice(modes: readonly Mode[], choice: ModeChoice): string {
  return settingsOf(modes, choice, () => undefined)
    .map(({ label, value }) => t('{label}: {value}', { label, value }))
    .join(' · ');
}
