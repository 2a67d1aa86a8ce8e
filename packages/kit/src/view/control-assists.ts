import {
  defineService,
  defineSlot,
  type Host,
  type Input,
  type Point,
  type Service,
  type Slot,
} from '@fourship/core/sim';
import type { Action, DeviceKind } from '@fourship/core/view';

/**
 * The controls for each command: `up`, `aimUp` and the other directions, `confirm`, `back`, `pause`, and each action's id.
 * A control is a key's `code`, or a pad's button (`b0`), half-axis (`a1-`) or hat (`hat-up`).
 */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** A device, and the roster slot that it flies. A pad that has not joined has no slot. */
export interface Holder {
  readonly kind: DeviceKind;
  readonly slot: number | undefined;
}

/** A pilot whose input is being read, with the device that they used last. */
export interface Flyer extends Holder {
  readonly slot: number;
  /** Which of this screen's players it is. Several may fly one slot, as in hotseat, so remember presses by this. */
  readonly player?: number;
  /** A screen has their controls, so the input is ignored. */
  readonly taken: boolean;
  /** Where their ship is drawn, in CSS pixels. */
  ship(): Point | undefined;
}

/** Changes how people's devices work. The run gets only the resulting input, so rooms and replays need know nothing. */
export interface ControlAssist {
  /** The defaults of a standard pad, or of a keyboard that is not shared. A player's remaps go over them. */
  bindings?(stock: Bindings, holder: Holder): Bindings;
  /** Called once a tick for each player. */
  input?(input: Input, flyer: Flyer): Input;
  /** What to call the control for an action, where that is not what the device says. */
  hint?(action: Action, holder: Holder): string | undefined;
}

/** Each gives the assists that are in force now, to be applied in that order. Hints follow any signal that it reads. */
export const controlAssists: Slot<(host: Host) => readonly ControlAssist[]> = defineSlot('view.control-assists');

/** Whether a pilot presses once for what is otherwise held, so that a hint must not say "hold". A plugin may provide it. */
export const togglesHolds: Service<(slot: number) => boolean> = defineService<(slot: number) => boolean>(
  'view.toggles-holds',
  () => false,
);
