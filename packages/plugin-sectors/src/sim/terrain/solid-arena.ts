import { cos, sin, TAU, type Point } from '@fourship/core/sim';
import { Spot, type Arena, type Ways } from '@fourship/kit/sim';
import type { Capsules } from './capsules.ts';
import type { Clearance } from './clearance.ts';

const PASSES = 3;
const SEARCH_HEADINGS = 16;

/** An arena with solids that may move. `current` gives them as they are in the run's present state, and `clearance` the room between them. */
export function withCapsules(
  stock: Arena,
  current: () => Capsules,
  clearance: () => Clearance,
  createWays: () => Ways,
): Arena {
  const isSolid: Arena['isSolid'] = (x, y, radius) =>
    current().overlapped(x, y, radius) >= 0 || stock.isSolid(x, y, radius);

  /** For a body that one solid pushes into another, or into the bounds: looks in ever wider rings for room. */
  function unwedge(body: Point, radius: number): void {
    const { x, y } = body;
    for (let distance = 2; distance < stock.width + stock.height; distance *= 1.4) {
      for (let heading = 0; heading < SEARCH_HEADINGS; heading++) {
        body.x = x + cos((heading * TAU) / SEARCH_HEADINGS) * distance;
        body.y = y + sin((heading * TAU) / SEARCH_HEADINGS) * distance;
        stock.keepClear(body, radius);
        if (!isSolid(body.x, body.y, radius)) return;
      }
    }
  }

  const spot = new Spot();
  const [right, bottom] = [stock.width / 2, stock.height / 2];

  /** The stock arena is asked only when it has something to say, since most bodies are far from its bounds. */
  function keepInStock(radius: number): void {
    if (!stock.open || Math.abs(spot.x) + radius > right || Math.abs(spot.y) + radius > bottom)
      stock.keepClear(spot, radius);
  }

  function settle(solids: Capsules, radius: number): void {
    for (let pass = 0; pass < PASSES; pass++) {
      keepInStock(radius);
      if (solids.pushOut(spot, radius) === 0) return;
    }
    unwedge(spot, radius);
  }

  return {
    width: stock.width,
    height: stock.height,
    open: false,
    isSolid,
    keepClear(body, radius) {
      spot.x = body.x;
      spot.y = body.y;
      settle(current(), radius);
      body.x = spot.x;
      body.y = spot.y;
    },
    keepRowsClear(count, xs, ys, radiusOf) {
      const solids = current();
      const room = stock.open ? clearance() : undefined;
      for (let row = 0; row < count; row++) {
        const radius = radiusOf(row);
        if (room && room.at(xs[row] | 0, ys[row] | 0) >= radius) continue;
        spot.x = xs[row];
        spot.y = ys[row];
        settle(solids, radius);
        xs[row] = spot.x;
        ys[row] = spot.y;
      }
    },
    reach(x, y, x2, y2, radius = 0) {
      const share = current().reach(x, y, x2, y2, radius);
      return stock.open ? share : Math.min(share, stock.reach(x, y, x2, y2, radius));
    },
    createWays,
  };
}
