import { WALL } from '../art/palette.ts';
import type { Easel } from './easel.ts';
import type { Bounds } from './floor.ts';

const RIB_GAP = 56;

/** The arena's edge: a bright line that spills light, and a ribbed rail behind it. */
export function drawWall(easel: Easel, arena: Bounds): void {
  drawSide(easel, arena, arena.left, -1, true);
  drawSide(easel, arena, arena.right, 1, true);
  drawSide(easel, arena, arena.top, -1, false);
  drawSide(easel, arena, arena.bottom, 1, false);
}

function drawSide(easel: Easel, arena: Bounds, edge: number, outwards: number, upright: boolean): void {
  const { view, time } = easel;
  if (edge + 80 < (upright ? view.left : view.top) || edge - 80 > (upright ? view.right : view.bottom)) return;
  const from = upright ? Math.max(arena.top, view.top - RIB_GAP) : Math.max(arena.left, view.left - RIB_GAP);
  const to = upright ? Math.min(arena.bottom, view.bottom + RIB_GAP) : Math.min(arena.right, view.right + RIB_GAP);
  const rail = edge + outwards * 20;
  stroke(easel, upright, edge, from, edge, to, 70, 0.28, 0);
  stroke(easel, upright, edge, from, edge, to, 6, 0.9, 0.3);
  stroke(easel, upright, rail, from - 20, rail, to + 20, 3, 0.7, 0);
  for (let along = Math.ceil(from / RIB_GAP) * RIB_GAP; along < to; along += RIB_GAP) {
    stroke(easel, upright, edge, along, rail, along + 20, 3, 0.55 + 0.35 * Math.sin(along * 0.012 - time * 2.5), 0);
  }
}

/** A streak whose ends are given across and along the wall. */
function stroke(
  { groundStreaks }: Easel,
  upright: boolean,
  across: number,
  along: number,
  across2: number,
  along2: number,
  width: number,
  brightness: number,
  core: number,
): void {
  if (upright) groundStreaks.put(across, along, across2, along2, width, WALL, brightness, 1, core);
  else groundStreaks.put(along, across, along2, across2, width, WALL, brightness, 1, core);
}
