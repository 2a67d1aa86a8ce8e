import { defineSlot, type Host, type JsonObject, type Run, type SentCommand, type Slot } from '@fourship/core/sim';
import { outfitters } from '@fourship/core/view';
import { whyLocked } from '../locks.ts';
import type { Choice, Offered } from './choice.ts';
import { pilotChoices } from './pilot-choices.ts';

/** Something that each pilot chooses for themselves. It is the field `id` of their loadout. */
export interface PilotOption {
  readonly id: string;
  readonly label: string;
  /** Lower comes first. */
  readonly order: number;
  /** `outfit` is what the `outfitters` give the pilot. Its `id`, or else the first open choice, is the default. */
  readonly choices: (host: Host, outfit: JsonObject) => readonly Choice[];
  /** Stores a pick in the kit's place, for a plugin whose own outfitter gives it back. */
  readonly keep?: (host: Host, player: number, value: Choice['value']) => void;
  /** With this, a pilot who joins a run may choose too. */
  readonly inFlight?: {
    /** What the pilot has now. Undefined when it can no longer be changed. */
    readonly read: (run: Run, slot: number) => Choice['value'] | undefined;
    readonly change: (value: Choice['value'], slot: number) => SentCommand;
  };
}

/** What the screen before a run offers each pilot. */
export const pilotOptions: Slot<PilotOption> = defineSlot('view.pilot-options');

/** Calls a plugin's code. The game's own gives undefined if that throws. */
export type PluginGuard = <T>(plugin: string, call: () => T) => T | undefined;

const unguarded: PluginGuard = (_plugin, call) => call();

function outfitOf(host: Host, player: number, guard: PluginGuard): JsonObject {
  const parts = host.owned(outfitters).map(({ plugin, value }) => guard(plugin, () => value(host, player)));
  return parts.reduce<JsonObject>((all, part) => ({ ...all, ...part }), {});
}

/** A player's options, in order. A pick that is locked or switched off at the moment gives way to the default. */
export function optionsOfPilot(host: Host, player: number, guard: PluginGuard = unguarded): Offered<PilotOption>[] {
  const outfit = outfitOf(host, player, guard);
  const picks = pilotChoices(host).picksOf(player);
  const offered = host.owned(pilotOptions).flatMap(({ plugin, value: option }) => {
    const choices = (guard(plugin, () => option.choices(host, outfit)) ?? []).map((choice) => ({
      ...choice,
      locked: host.get(whyLocked)(option.id, choice.value) ?? choice.locked,
    }));
    const open = choices.filter(({ locked }) => locked === undefined);
    const named = (wanted: unknown): Choice | undefined => open.find(({ value }) => value === wanted);
    const chosen = named(picks[option.id]) ?? named(outfit[option.id]) ?? open.at(0);
    return chosen ? [{ option, choices, chosen }] : [];
  });
  return offered.sort((a, b) => a.option.order - b.option.order);
}

/** What a player brings to a run: what the `outfitters` give them, with their own picks over that. */
export function loadoutOfPlayer(host: Host, player: number, guard: PluginGuard = unguarded): JsonObject {
  const picks = pilotChoices(host).picksOf(player);
  const offered = Object.keys(picks).length > 0 ? optionsOfPilot(host, player, guard) : [];
  const picked = offered.filter(({ option, chosen }) => picks[option.id] === chosen.value);
  return {
    ...outfitOf(host, player, guard),
    ...Object.fromEntries(picked.map(({ option, chosen }) => [option.id, chosen.value])),
  };
}
