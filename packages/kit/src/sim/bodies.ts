import { defineNumbers, defineSlot, type PlainValue, type Point, type Slice, type Slot } from '@fourship/core/sim';

/** Something that moves, and where it was when this tick began. A pilot is one. */
export interface Body extends Point {
  prevX: number;
  prevY: number;
}

/** Declares the state of a thing that pilots push about, such as a ball. The predicted phases may write it. */
export function defineBody<T extends Record<keyof T, PlainValue>>(key: string, more: T): Slice<Body & T> {
  const initial = { x: 0, y: 0, prevX: 0, prevY: 0, ...more };
  return { ...(defineNumbers<T>(key, initial) as Slice<Body & T>), predicted: true };
}

/**
 * The bodies that a screen in a room shows ahead of the server, so that a pilot's touch moves one at once. With any,
 * every pilot is shown ahead too, as if those at other screens held their controls still.
 */
export const predictedBodies: Slot<Slice<Body>> = defineSlot('kit.predicted-bodies');
