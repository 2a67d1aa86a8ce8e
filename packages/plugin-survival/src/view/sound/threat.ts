import { sight, type Point, type Run } from '@fourship/core/sim';
import { bosses, enemies, field } from '../../contract/index.ts';

const NEAR = 800;
const FULL_CROWD = 420;

/** How hard pressed a place is: from 0 to just under 1 by the crowd in sight and the clock, and 1 with a boss. */
export function threatAt(run: Run, centre: Readonly<Point>): number {
  const seen = run.get(sight);
  const giants = run.state(bosses);
  for (let row = 0; row < giants.count; row++) if (seen.sees(giants.x[row], giants.y[row])) return 1;
  const { count, x, y } = run.state(enemies);
  let crowd = 0;
  for (let row = 0; row < count && crowd < FULL_CROWD; row++) {
    const near = Math.abs(x[row] - centre.x) < NEAR && Math.abs(y[row] - centre.y) < NEAR;
    if (near && seen.sees(x[row], y[row])) crowd++;
  }
  return Math.min(0.99, 0.85 * Math.sqrt(crowd / FULL_CROWD) + Math.min(0.2, run.get(field).clock() / 3000));
}
