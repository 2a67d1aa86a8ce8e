import { cos, sin, TAU, type Point } from '@fourship/core/sim';
import type { Arena, Ways } from '@fourship/kit/sim';
import type { Capsules } from './capsules.ts';

const SEARCH_HEADINGS = 16;

/** An arena with solids that may move. `current` gives them as they are in the run's present state. */
export function withCapsules(stock: Arena, current: () => Capsules, createWays: () => Ways): Arena {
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

  return {
    width: stock.width,
    height: stock.height,
    open: false,
    isSolid,
    keepClear(body, radius) {
      const solids = current();
      stock.keepClear(body, radius);
      if (solids.pushOut(body, radius) === 0) return;
      stock.keepClear(body, radius);
      if (solids.pushOut(body, radius) === 0) return;
      stock.keepClear(body, radius);
      if (isSolid(body.x, body.y, radius)) unwedge(body, radius);
    },
    reach(x, y, x2, y2, radius = 0) {
      const share = current().reach(x, y, x2, y2, radius);
      return stock.open ? share : Math.min(share, stock.reach(x, y, x2, y2, radius));
    },
    createWays,
  };
}
