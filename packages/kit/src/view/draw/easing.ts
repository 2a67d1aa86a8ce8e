import { TAU } from '@fourship/core/sim';

/** The shortest turn from one heading to another, in radians. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - TAU * Math.round(turn / TAU);
}

/** The share of the way to its goal that an eased value goes in this frame, whatever the frame rate. */
export function easing(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}
