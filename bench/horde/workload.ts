// The bare workload of a survivors-like, for comparing engines. Discs start on 40% of a square. Each tick every disc
// chases the nearest of four pilots, overlapping discs push apart, and a fifth as many shots are tested against them.
import { createRandom, DT, TAU, type Point } from '@fourship/core/sim';

export const DISC_RADIUS = 12;
export const SHOT_RADIUS = 4;
export const GROUND_COVERED = 0.4;
const DISC_SPEED = 60;
const SHOT_SPEED = 500;

export interface Shot extends Point {
  readonly vx: number;
  readonly vy: number;
}

export interface Workload {
  readonly side: number;
  readonly discs: readonly Point[];
  readonly shots: readonly Shot[];
  readonly pilots: readonly Point[];
}

/** Steps the workload by one tick, and returns how many discs the shots touched. */
export type Tick = () => number;

/** Where the four pilots start, as shares of the square's side. */
export const PILOT_PLACES: readonly Point[] = [
  { x: 0.4, y: 0.4 },
  { x: 0.6, y: 0.4 },
  { x: 0.4, y: 0.6 },
  { x: 0.6, y: 0.6 },
];

export function createWorkload(count: number): Workload {
  const random = createRandom(1, 'workload');
  const side = Math.sqrt((count * Math.PI * DISC_RADIUS ** 2) / GROUND_COVERED);
  const anywhere = (): Point => ({ x: random.between(0, side), y: random.between(0, side) });
  const shot = (): Shot => {
    const angle = random.between(0, TAU);
    const { x, y } = anywhere();
    return { x, y, vx: Math.cos(angle) * SHOT_SPEED, vy: Math.sin(angle) * SHOT_SPEED };
  };
  return {
    side,
    discs: Array.from({ length: count }, anywhere),
    shots: Array.from({ length: count / 5 }, shot),
    pilots: PILOT_PLACES.map(({ x, y }) => ({ x: x * side, y: y * side })),
  };
}

const velocity: Point = { x: 0.5, y: 0.5 };

/** A disc's velocity towards the nearest pilot. The next call reuses the result. */
export function chase(pilots: readonly Point[], x: number, y: number): Point {
  let nearest = Infinity;
  for (const pilot of pilots) {
    const dx = pilot.x - x;
    const dy = pilot.y - y;
    const squared = dx * dx + dy * dy;
    if (squared >= nearest) continue;
    nearest = squared;
    velocity.x = dx;
    velocity.y = dy;
  }
  const scale = DISC_SPEED / (Math.sqrt(nearest) || 1);
  velocity.x *= scale;
  velocity.y *= scale;
  return velocity;
}

/** Shots wrap round the square, so that their number holds. */
export function moveShot(shot: Shot, side: number): void {
  shot.x = (shot.x + shot.vx * DT + side) % side;
  shot.y = (shot.y + shot.vy * DT + side) % side;
}
