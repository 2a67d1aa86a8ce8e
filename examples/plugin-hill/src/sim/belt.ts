import { cos, createRandom, defineService, hypot, sin, TAU, type Point, type Service } from '@fourship/core/sim';
import type { RoundSolid } from '@fourship/kit/sim';

/** Of every hill. */
export const HILL_RADIUS = 150;

/** Where one run's hills and rocks are. It follows from the seed, so it needs no state. */
export interface Belt {
  readonly hills: readonly Point[];
  readonly rocks: readonly RoundSolid[];
}

/** This run's belt. */
export const belt: Service<Belt> = defineService('hill.belt');

/** Five hills at the points of a star, and rocks that leave room for them, for the start and for a ship to pass. */
export function layOutBelt(seed: number): Belt {
  const random = createRandom(seed, 'hill.belt');
  const first = random.next() * TAU;
  const angles = [0, 2, 4, 1, 3].map((point) => first + (point * TAU) / 5);
  const hills = angles.map((angle) => ({ x: cos(angle) * 600, y: sin(angle) * 600 }));
  const clearings = [{ x: 0, y: 0 }, ...hills].map((place) => ({ ...place, radius: HILL_RADIUS - 60 }));
  const rocks: RoundSolid[] = [];
  for (let tries = 0; tries < 110; tries++) {
    const rock = { x: random.between(-1050, 1050), y: random.between(-850, 850), radius: random.between(40, 100) };
    const gapTo = (other: RoundSolid): number => hypot(other.x - rock.x, other.y - rock.y) - other.radius - rock.radius;
    if ([...clearings, ...rocks].every((other) => gapTo(other) > 90)) rocks.push(rock);
  }
  return { hills, rocks };
}
