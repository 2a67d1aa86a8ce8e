import type { Point } from '@fourship/core/sim';

/** A jolt of the picture that dies away. */
export interface Shake {
  readonly add: (strength: number) => void;
  readonly stop: () => void;
  /** The camera's offset, this much later. The object is reused. */
  readonly advance: (seconds: number) => Readonly<Point>;
}

/** World units. */
const MAX_STRENGTH = 14;
const DECAY_PER_SECOND = 9;

/** Two waves that never line up stand in for chance, so the same run always shakes the same way. */
export function createShake(): Shake {
  const offset = { x: 0, y: 0 };
  let strength = 0;
  let age = 0;
  return {
    add(more) {
      if (more > strength) strength = Math.min(more, MAX_STRENGTH);
    },
    stop() {
      strength = age = 0;
    },
    advance(seconds) {
      age += seconds;
      strength *= Math.exp(-DECAY_PER_SECOND * seconds);
      offset.x = strength * Math.sin(age * 71);
      offset.y = strength * Math.sin(age * 89 + 1);
      return offset;
    },
  };
}
