import { DT } from '@fourship/core/sim';
import { chase, DISC_RADIUS, moveShot, SHOT_RADIUS, type Shot, type Tick, type Workload } from './workload.ts';

const CELL = 2 * DISC_RADIUS;
const REACH_SQUARED = (DISC_RADIUS + SHOT_RADIUS) ** 2;

function pushApart(xs: Float32Array, ys: Float32Array, disc: number, from: number, to: number): void {
  for (let other = from; other < to; other++) {
    const dx = xs[other] - xs[disc];
    const dy = ys[other] - ys[disc];
    const squared = dx * dx + dy * dy;
    if (squared >= CELL * CELL || squared === 0) continue;
    const distance = Math.sqrt(squared);
    const push = (CELL - distance) / (2 * distance);
    xs[disc] -= dx * push;
    ys[disc] -= dy * push;
    xs[other] += dx * push;
    ys[other] += dy * push;
  }
}

/** A baseline, and no limit: two typed columns, sorted into grid order every tick by a counting sort. */
export function onKernel({ side, discs, shots, pilots }: Workload): Tick {
  const count = discs.length;
  const width = Math.ceil(side / CELL) + 2;
  const cellOf = (value: number): number => Math.min(width - 2, Math.max(1, Math.floor(value / CELL) + 1));
  const start = new Int32Array(width * width + 1);
  const home = new Int32Array(count);
  let [x, y] = [Float32Array.from(discs, (disc) => disc.x), Float32Array.from(discs, (disc) => disc.y)];
  let [spareX, spareY] = [new Float32Array(count), new Float32Array(count)];

  function sortIntoCells(): void {
    start.fill(0);
    for (let disc = 0; disc < count; disc++) start[(home[disc] = cellOf(y[disc]) * width + cellOf(x[disc]))]++;
    for (let cell = 1; cell < start.length; cell++) start[cell] += start[cell - 1];
    for (let disc = count - 1; disc >= 0; disc--) {
      const place = --start[home[disc]];
      spareX[place] = x[disc];
      spareY[place] = y[disc];
    }
    [x, spareX, y, spareY] = [spareX, x, spareY, y];
  }

  function countHits(shot: Shot): number {
    const centre = cellOf(shot.y) * width + cellOf(shot.x);
    let hits = 0;
    for (let row = centre - width; row <= centre + width; row += width) {
      for (let disc = start[row - 1]; disc < start[row + 2]; disc++) {
        const dx = x[disc] - shot.x;
        const dy = y[disc] - shot.y;
        if (dx * dx + dy * dy < REACH_SQUARED) hits++;
      }
    }
    return hits;
  }

  return () => {
    for (let disc = 0; disc < count; disc++) {
      const velocity = chase(pilots, x[disc], y[disc]);
      x[disc] += velocity.x * DT;
      y[disc] += velocity.y * DT;
    }
    sortIntoCells();
    for (let cell = width; cell < width * (width - 1) - 1; cell++) {
      for (let disc = start[cell]; disc < start[cell + 1]; disc++) {
        pushApart(x, y, disc, disc + 1, start[cell + 2]);
        pushApart(x, y, disc, start[cell + width - 1], start[cell + width + 2]);
      }
    }
    let hits = 0;
    for (const shot of shots) {
      moveShot(shot, side);
      hits += countHits(shot);
    }
    return hits;
  };
}
