import { createSetup, modesOn, type TunableValues, type Schema, type Setup, type SimPlugin } from '@fourship/core/sim';
import { roomModesOf, type RoomChoice, type RoomOption } from '@fourship/kit/sim';
import * as z from 'zod/mini';

/** Something that this build's rooms can play. */
export interface Mode {
  /** The scenario's. */
  readonly id: string;
  readonly label: string;
  readonly options: readonly RoomOption[];
  readonly botsFillSeats?: boolean;
}

/** What a room's host has chosen for its next run. */
export interface ModeChoice {
  readonly mode: string;
  readonly options: Readonly<Record<string, RoomChoice['value']>>;
}

/** Checks a `ModeChoice`'s shape. `nearestChoice` holds it to what a build offers. */
export const modeChoiceSchema: Schema<ModeChoice> = z.object({
  mode: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number()])),
});

/** The modes that a build's plugins declare. The first is a new room's. */
export function modesOf(sim: readonly SimPlugin[]): Mode[] {
  const scenarios = sim.flatMap((plugin) => plugin.scenarios ?? []);
  return roomModesOf(sim).map(({ scenario, options = [] }) => {
    const { label = scenario, botsFillSeats } = scenarios.find(({ id }) => id === scenario) ?? {};
    return { id: scenario, label, options, botsFillSeats };
  });
}

/** Those of these modes that no switch has turned off, each with the choices that are left. */
export function modesLeftOn(sim: readonly SimPlugin[], modes: readonly Mode[], switches: TunableValues): Mode[] {
  const on = modesOn(sim, switches);
  const isOn = (choice: RoomChoice): boolean => !choice.switches?.some((key) => switches[key] === 0);
  const narrowed = (option: RoomOption): RoomOption => ({ ...option, choices: option.choices.filter(isOn) });
  return modes
    .filter(({ id }) => on.includes(id))
    .map((mode) => ({ ...mode, options: mode.options.map(narrowed).filter(({ choices }) => choices.length > 0) }));
}

/** The choice that these modes offer which is nearest to `wanted`. Whatever they lack takes its default. */
export function nearestChoice(modes: readonly Mode[], wanted?: ModeChoice): ModeChoice {
  const mode = modes.find(({ id }) => id === wanted?.mode) ?? modes[0];
  const values = mode.options.map(({ id, choices, initial }): [string, RoomChoice['value']] => {
    const chosen = choices.find(({ value }) => value === wanted?.options[id]);
    return [id, chosen?.value ?? initial ?? choices[0].value];
  });
  return { mode: mode.id, options: Object.fromEntries(values) };
}

/** A setup of a mode with its default options, for learning which plugins and content its runs have. */
export function sampleSetup(sim: readonly SimPlugin[], mode: Mode, tunables?: TunableValues): Setup {
  return createSetup(sim, {
    seed: 0,
    scenario: mode.id,
    options: nearestChoice([mode]).options,
    tunables,
    evenIfOff: true,
  });
}
