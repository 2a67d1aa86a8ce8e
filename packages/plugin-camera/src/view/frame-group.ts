import { centroid, clamp, type Point } from '@fourship/core/sim';
import type { CameraPose, Size } from '@fourship/core/view';

/** The pose that is centred on one or more ships and shows them all with a margin, as far as `minZoom` allows. */
export function frameGroup(ships: readonly Readonly<Point>[], view: Size, margin: number, minZoom: number): CameraPose {
  const { x, y } = centroid(ships);
  const halfWidth = Math.max(...ships.map((ship) => Math.abs(ship.x - x))) + margin;
  const halfHeight = Math.max(...ships.map((ship) => Math.abs(ship.y - y))) + margin;
  const fit = Math.min(view.width / (2 * halfWidth), view.height / (2 * halfHeight));
  return { x, y, zoom: clamp(fit, minZoom, 1) };
}
