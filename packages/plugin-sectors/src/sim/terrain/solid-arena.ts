import { cos, sin, TAU, type Point } from '@fourship/core/sim';
import { Spot, type Arena, type Ways } from '@fourship/kit/sim';
import type { Capsules } from './capsules.ts';
import type { Clearance } from './clearance.ts';

const PASSES = 3;
const SEARCH_HEADINGS = 16;

type Column = Float32Array;
type RadiusOf = (row: number) => number;

/** Scratch: a batch's rows that are near a solid. */
const cramped = new Int32Array(128);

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

  /** Lists the rows that may touch something, with no branch, which in a horde would go wrong half of the time. */
  function listCramped(room: Clearance, from: number, to: number, xs: Column, ys: Column, radiusOf: RadiusOf): number {
    const always = +!stock.open;
    let listed = 0;
    for (let row = from; row < to; row++) {
      cramped[listed] = row;
      listed += always | +(room.at(xs[row] | 0, ys[row] | 0) < radiusOf(row));
    }
    return listed;
  }

  function settleCramped(solids: Capsules, listed: number, xs: Column, ys: Column, radiusOf: RadiusOf): void {
    for (let at = 0; at < listed; at++) {
      const row = cramped[at];
      spot.x = xs[row];
      spot.y = ys[row];
      settle(solids, radiusOf(row));
      xs[row] = spot.x;
      ys[row] = spot.y;
    }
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
      const [solids, room] = [current(), clearance()];
      for (let from = 0; from < count; from += cramped.length) {
        const listed = listCramped(room, from, Math.min(count, from + cramped.length), xs, ys, radiusOf);
        settleCramped(solids, listed, xs, ys, radiusOf);
      }
    },
    reach(x, y, x2, y2, radius = 0) {
      const share = current().reach(x, y, x2, y2, radius);
      return stock.open ? share : Math.min(share, stock.reach(x, y, x2, y2, radius));
    },
    createWays,
  };
}
