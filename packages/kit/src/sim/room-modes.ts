import { defineSlot, type JsonObject, type SimPlugin, type Slot, type TickContext } from '@fourship/core/sim';
import { composeSlot } from './compose-slot.ts';

/** One value of a `RoomOption`. */
export interface RoomChoice {
  readonly value: string | number;
  readonly label: string;
  /** One sentence on what it does. */
  readonly description?: string;
  /** The keys of switches. It is not offered while any of them is off. */
  readonly switches?: readonly string[];
  /** It settles every other option but those with these ids, so the lobby shows its description instead. */
  readonly settlesAllBut?: readonly string[];
}

/** Something that a room's host may choose before a run. It reaches the scenario as `options[id]`. */
export interface RoomOption {
  readonly id: string;
  readonly label: string;
  readonly choices: readonly RoomChoice[];
  /** The value that a new room has. The first choice's, when left out. */
  readonly initial?: RoomChoice['value'];
}

/** A scenario that is fit for an online room: pilots may join and leave at any time, and nothing holds the run. */
export interface RoomMode {
  /** The scenario's id. The lobby shows its label. */
  readonly scenario: string;
  /** Lower comes first, and a new room plays the first. 100 when left out. */
  readonly order?: number;
  readonly options?: readonly RoomOption[];
}

/** What rooms can play, filled by `./sim` entries: `roomModes.fill({ scenario: 'hill' })`. */
export const roomModes: Slot<RoomMode> = defineSlot('kit.room-modes');

/** Adds an option to another plugin's mode, whose scenario must take it. */
export const roomOptions: Slot<RoomOption & { readonly scenario: string }> = defineSlot('kit.room-options');

const DEFAULT_ORDER = 100;

/** The modes that a build's plugins declare, in order. */
export function roomModesOf(sim: readonly SimPlugin[]): RoomMode[] {
  const added = composeSlot(sim, roomOptions).all(roomOptions);
  const modes = composeSlot(sim, roomModes)
    .all(roomModes)
    .map((mode) => {
      const more = added.filter(({ scenario }) => scenario === mode.scenario);
      return more.length > 0 ? { ...mode, options: [...(mode.options ?? []), ...more] } : mode;
    });
  return modes.sort((a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER));
}

/** How a plugin behaves in every room's run that it takes part in, whoever's mode that is. */
export interface RoomHooks {
  /** The plugin's own entry in the setup's `data`. */
  readonly data?: JsonObject;
  /** Whether a new ship would be better than this pilot's. The room then keeps it a while, so leaving is no repair. */
  readonly isDamaged?: (context: TickContext, slot: number) => boolean;
}

/** Filled by `./sim` entries, once each. */
export const roomHooks: Slot<RoomHooks> = defineSlot('kit.room-hooks');
