import { defineService, type Service } from '@fourship/core/sim';
import type { Screen } from '@fourship/core/view';
import type { InputDevice } from './input-sources.ts';

/** What the person who holds a device can do now. */
export interface Situation {
  /** Their sticks go to a ship, or there is nothing else for them to do. */
  readonly flying: boolean;
  /** The top screen, if it is theirs to drive. `element` is their own pane, where it has one for each pilot. */
  readonly screen?: {
    readonly kind: Screen['kind'];
    readonly element: HTMLElement;
    /** False for a moment after it appears, while it ignores presses. */
    readonly ready: boolean;
    /** The text field that they are at, if any. */
    readonly field?: HTMLInputElement;
  };
  /** The run is not for everybody's eyes, as a hotseat's sortie is not. Show it only to whoever flies it. */
  readonly secret: boolean;
  /** A `cover` screen is up, after which somebody else may be flying. */
  readonly covered: boolean;
}

/** For a device with a screen of its own, to show the controls, cards or field that suit. Provided by the game app. */
export const situationOf: Service<(device: InputDevice) => Situation> = defineService('kit.situation-of');
