import type { Run } from '@fourship/core/sim';
import { field } from '../../contract/index.ts';

/** The part of the entry distance over which an enemy fades in. */
const DEPTH = 0.1;

/**
 * How plainly an enemy shows at a place, from 0 to 1. A wide or zoomed-out view takes in the places where the waves
 * enter, so enemies come out of the dark there, and no screen sees them appear or sees farther than another.
 */
export function hazeOf(run: Run): (x: number, y: number) => number {
  const edge = run.get(field).entryDistance();
  const { present } = run.pilots;
  const plain = (edge * (1 - DEPTH)) ** 2;
  return (x, y) => {
    let least = Infinity;
    for (let at = 0; at < present.length; at++) {
      least = Math.min(least, (present[at].x - x) ** 2 + (present[at].y - y) ** 2);
      if (least < plain) return 1;
    }
    return present.length === 0 ? 1 : Math.min(1, Math.max(0, (1 - Math.sqrt(least) / edge) / DEPTH));
  };
}
