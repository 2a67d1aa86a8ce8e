import type { Colour } from '@fourship/core/view';
import type { Bounds } from './floor.ts';
import type { Painter } from './painter.ts';

const RIB_GAP = 56;
const BLUE: Colour = [0.36, 0.45, 1];

/** The edge of an arena: a bright line that spills light, and a ribbed rail behind it. */
export function drawWall(painter: Painter, bounds: Bounds, colour: Colour = BLUE): void {
  drawSide(painter, bounds, colour, bounds.left, -1, true);
  drawSide(painter, bounds, colour, bounds.right, 1, true);
  drawSide(painter, bounds, colour, bounds.top, -1, false);
  drawSide(painter, bounds, colour, bounds.bottom, 1, false);
}

function drawSide(
  painter: Painter,
  bounds: Bounds,
  colour: Colour,
  edge: number,
  outwards: number,
  upright: boolean,
): void {
  const { view, time } = painter;
  if (edge + 80 < (upright ? view.left : view.top) || edge - 80 > (upright ? view.right : view.bottom)) return;
  const from = upright ? Math.max(bounds.top, view.top - RIB_GAP) : Math.max(bounds.left, view.left - RIB_GAP);
  const to = upright ? Math.min(bounds.bottom, view.bottom + RIB_GAP) : Math.min(bounds.right, view.right + RIB_GAP);
  const streaks = painter.streaks('ground');
  /** Its ends are given across and along the wall. */
  const stroke = (u: number, v: number, u2: number, v2: number, width: number, brightness: number, core = 0): void => {
    if (upright) streaks.put(u, v, u2, v2, width, colour, brightness, 1, core);
    else streaks.put(v, u, v2, u2, width, colour, brightness, 1, core);
  };
  const rail = edge + outwards * 20;
  stroke(edge, from, edge, to, 70, 0.28);
  stroke(edge, from, edge, to, 6, 0.9, 0.3);
  stroke(rail, from - 20, rail, to + 20, 3, 0.7);
  for (let along = Math.ceil(from / RIB_GAP) * RIB_GAP; along < to; along += RIB_GAP) {
    stroke(edge, along, rail, along + 20, 3, 0.55 + 0.35 * Math.sin(along * 0.012 - time * 2.5));
  }
}
