import { lerp, type Point, type Slice } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import type { Body } from '../sim/bodies.ts';

/** Where to draw a body: between its last two places, or where a room's driver predicts it. */
export function placeOf({ run, driver, fraction }: Moment, body: Slice<Body>): Readonly<Point> {
  const { x, y, prevX, prevY } = run.state(body);
  return driver.placeOf?.(body.key) ?? { x: lerp(prevX, x, fraction), y: lerp(prevY, y, fraction) };
}
