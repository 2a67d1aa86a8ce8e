import { clamp, createRandom, defineNumbers, defineTable, type Slice, type Table } from '@fourship/core/sim';

/** One rock of a belt. It drifts along its lane, out of the arena, and in again at the other side. */
export interface Rock {
  /** At the start of the run. */
  readonly x: number;
  readonly y: number;
  /** When it is whole. */
  readonly radius: number;
  /** Units a second along x. */
  readonly speed: number;
}

const MOST_LANES = 16;
const MOST_IN_LANE = 16;
const LANE_HEIGHT = 300;

/** No two rocks are ever nearer than this, so a ship always fits between them. */
const LEAST_GAP = 72;
const LARGEST = 108;
const SMALLEST = 44;

/** The crew starts this far from any rock. */
const CLEARING = 110;

/** How far past the arena's sides a rock drifts before it comes round. */
export const OVERRUN = 180;

const WEAR_COLUMNS = { wear: 'f32', lap: 'i32' } as const;

/** For each rock, how worn it is, from 0 to 1, which is gone. That holds only on the `lap` when it was hit. */
export const rockWear: Slice<Table<typeof WEAR_COLUMNS>> = defineTable(
  'sectors.rock-wear',
  MOST_LANES * MOST_IN_LANE,
  WEAR_COLUMNS,
);

/** A hash of every break so far, by which the arena knows that its solids are out of date. */
export const breaks: Slice<{ signature: number }> = defineNumbers('sectors.breaks', { signature: 0 });

/** Lanes of rocks. Those in one lane share a speed, and those in different lanes never meet. */
export function layOutRocks(seed: number, width: number, height: number, spacing: number, speed: number): Rock[] {
  const random = createRandom(seed, 'sectors.belt');
  const span = width + 2 * OVERRUN;
  const lanes = clamp(Math.floor(height / LANE_HEIGHT), 1, MOST_LANES);
  const count = clamp(Math.floor(span / spacing), 1, MOST_IN_LANE);
  const way = random.pick([-1, 1]);
  return Array.from({ length: lanes }, (_, lane) => {
    const pace = way * speed * random.between(0.45, 1);
    const first = random.next();
    return Array.from({ length: count }, (_rock, place): Rock => {
      const size = random.next();
      const radius = SMALLEST + (LARGEST - SMALLEST) * size * Math.sqrt(size);
      const within = (room: number): number => random.between(-1, 1) * ((room - LEAST_GAP) / 2 - radius);
      const x = ((place + first) / count - 0.5) * span + within(span / count);
      return { x, y: ((lane + 0.5) / lanes - 0.5) * height + within(height / lanes), radius, speed: pace };
    });
  })
    .flat()
    .filter(({ x, y, radius }) => x * x + y * y > (radius + CLEARING) * (radius + CLEARING));
}
