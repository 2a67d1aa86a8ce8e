import { defineSlot, type Host, type Slot } from '@fourship/core/sim';
import type { Action, DeviceKind } from '@fourship/core/view';

/** What one device says now. Sticks are from −1 to 1, past any dead zone, and `buttons` has the bits of `actions`. */
export interface InputSample {
  moveX: number;
  moveY: number;
  aimX: number;
  aimY: number;
  buttons: number;
}

/** Something done to a menu. */
export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | 'pause';

/** Something that one person holds. */
export interface InputDevice {
  /**
   * A `pad` is anything that is picked up and joins with its confirm button, a phone too. The `keyboard` and `touch`
   * are the first player's until another is given them.
   */
  readonly kind: DeviceKind;
  /** What menus call it, in the player's language. */
  readonly name: string;
  /** What it is known by when it comes back as another object, surest first, so that it gets its own ship again. */
  readonly identities?: readonly string[];
  /** It drops out and comes back by itself, as a phone does. Its ship goes to another only when nobody else can join. */
  readonly returns?: boolean;
  /** Read once a tick. Keep a tap that is shorter than that until it has been read. */
  sample(): InputSample;
  /** What its control for an action is called. */
  hint(action: Action): string;
  /** `strength` is from 0 to 1, and 0 stops it. */
  rumble?(strength: number, seconds: number): void;
}

/** Where a source tells the game of its devices. */
export interface InputHub {
  /** Offers a device in menus. One that was disconnected has its ship back, unless another has taken it. */
  connect(device: InputDevice): void;
  /** Its pilot waits for it, or for any free pad. */
  disconnect(device: InputDevice): void;
  /**
   * Says that a device has been used, which connects it, and drives the top screen with any `command`. A free pad's
   * `confirm` joins instead. `repeat` marks a direction that is being held.
   */
  press(device: InputDevice, command?: MenuCommand, repeat?: boolean): void;
  /**
   * Seats a free pad as its `confirm` would, and presses nothing. It is `player` if that seat is free. Returns whether it
   * has a seat.
   */
  join(device: InputDevice, player?: number): boolean;
  /** Disconnects a device for good, and gives up its seat. The last pilot's goes back to the keyboard. */
  leave(device: InputDevice): void;
  /** Which of the people at this screen holds a device, from 0 to 3. */
  playerOf(device: InputDevice): number | undefined;
  /** The roster slot that a device flies. It reads a signal, so an `effect` can follow it. */
  slotOf(device: InputDevice): number | undefined;
  /** Calls back before each drawn frame, for devices that must be polled. */
  onFrame(listener: () => void): void;
}

/** A kind of device. */
export interface InputSource {
  readonly id: string;
  /** Called once, at start-up. Nothing waits for it, so it may load its code or reach a server. */
  start(host: Host, hub: InputHub): void | Promise<void>;
}

/** Everything that people can play with. The keyboard, pads and touch come in through it too. */
export const inputSources: Slot<InputSource> = defineSlot('view.input-sources');
