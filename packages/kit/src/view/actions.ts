import { defineSlot, type Slot } from '@fourship/core/sim';

/** A pad's button, by its name on an Xbox pad. Hints use the name on the pad in hand. */
export type PadButton = 'A' | 'B' | 'X' | 'Y' | 'LB' | 'RB' | 'LT' | 'RT' | 'L3' | 'R3';

/** Something that a pilot does with a button. The keyboard, pads, touch, remapping and hints all come from this. */
export interface ButtonAction {
  /** Its name in `controls.hint` and in saved remaps, so keep it. */
  readonly id: string;
  /** The bit of an input's `buttons` that is set while it is down: one of `BUTTON_BITS`. */
  readonly bit: number;
  /** `msg('Dash')`. It must fit a touch button, so keep to one short word. */
  readonly label: string;
  /** The first keyboard pilot's keys, as `KeyboardEvent.code`s. They move with WASD. */
  readonly keys?: readonly string[];
  /** The second keyboard pilot's, who moves with the arrows. */
  readonly secondKeys?: readonly string[];
  readonly pad?: readonly PadButton[];
  /** The thumb that has its button: `right`, when left out. Each has room for four. */
  readonly touch?: 'left' | 'right' | 'none';
  /** It is of no use to a pilot who is alone, so they have no touch button or help for it. */
  readonly needsCrew?: boolean;
  /** The game also does it unasked, so where it has no control its hint is "Automatic". */
  readonly automatic?: boolean;
  /** It is held and not tapped, so it goes on through a prompt. Any other must be pressed again after one. */
  readonly held?: boolean;
  /** A tap does one thing and a long press another. */
  readonly longPress?: boolean;
  /** When two pilots share the keyboard, its keys also confirm in menus. Otherwise E and Enter do. */
  readonly confirms?: boolean;
}

/** Asks for a second stick: the mouse, a pad's right stick and the right thumb. Without it, `aimX` and `aimY` stay 0. */
export const AIM_STICK = 'aim-stick';

/** What a game's pilots can do besides move, in the order shown: `actions.fill(AIM_STICK, { id: 'dash', … })`. */
export const actions: Slot<ButtonAction | typeof AIM_STICK> = defineSlot('view.actions');
