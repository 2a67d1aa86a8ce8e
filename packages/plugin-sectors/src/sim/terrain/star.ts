import { createRandom, DT, hypot, lerp, type Point, type TickContext } from '@fourship/core/sim';
import { paramKind, type Arena, type ParamShape, type ParamsOf } from '@fourship/kit/sim';
import { field, hostileShots, PIERCE_GHOST, SHIP_RADIUS } from '@fourship/plugin-survival/contract';
import { drift, points, units } from '../param-kinds.ts';
import { Capsules } from './capsules.ts';
import { Clearance } from './clearance.ts';
import type { Ground } from './ground.ts';
import { moveLoot } from './move-loot.ts';
import { createRoundWays } from './round-ways.ts';
import { withCapsules } from './solid-arena.ts';

/** The numbers of a collapsing star. */
export const STAR = {
  radius: paramKind(40, 160)(96),
  /** At `WELL` from its middle and nearer: units a second squared on a shot, and units a second on a ship. */
  bend: units(620),
  drag: drift(46),
  firstEdge: paramKind(500, 4000)(1300),
  lastEdge: paramKind(500, 4000)(760),
  closingSeconds: paramKind(10, 3600)(840),
  /** Damage each second to a ship beyond the edge. */
  burn: points(12),
} satisfies ParamShape;

/** Beyond this the pull falls with the square of the distance. */
const WELL = 300;

/** Loot is swept in until it is this far inside the edge, and bots keep twice as far. */
const SAFE_MARGIN = 70;
const SWEEP_SPEED = 160;

/** A solid star that pulls, in a ring of fire. */
export interface Star extends Ground, Readonly<Point> {
  readonly kind: 'star';
  readonly radius: number;
  /** How far from its middle a ship is safe now. */
  edge(): number;
}

type Flying = Readonly<Record<'x' | 'y' | 'vx' | 'vy', Float32Array> & { count: number; pierce?: Uint8Array }>;

/** The star is to one side of where the crew starts, and in its view. */
export function layStar(context: TickContext, stock: Arena, params: ParamsOf<typeof STAR>): Star {
  const random = createRandom(context.setup.seed, 'sectors.star');
  const [x, y] = [random.pick([-1, 1]) * random.between(250, 300), random.between(-130, 130)];
  const capsules = new Capsules(stock.width, stock.height, 1);
  capsules.add(x, y, x, y, params.radius);
  const solids = (): Capsules => capsules;
  const room = new Clearance(stock.width, stock.height);
  room.block(x, y, x, y, params.radius);
  const clearance = (): Clearance => room;
  const arena = withCapsules(stock, solids, clearance, () => createRoundWays(solids, clearance));
  const edge = (): number =>
    lerp(params.firstEdge, params.lastEdge, Math.min(1, context.get(field).clock() / params.closingSeconds));

  /** The pull on something, over its distance: a factor for the line from it to the star. */
  function pullOver(squared: number): number {
    return Math.min(1, (WELL * WELL) / squared) / Math.sqrt(squared + 1);
  }

  /** A shot turns and keeps its speed, so its weapon keeps its range. */
  function bend(shots: Flying): void {
    const { vx, vy, pierce } = shots;
    for (let shot = 0; shot < shots.count; shot++) {
      const speed = Math.sqrt(vx[shot] * vx[shot] + vy[shot] * vy[shot]);
      if (speed < 60 || pierce?.[shot] === PIERCE_GHOST) continue;
      const dx = x - shots.x[shot];
      const dy = y - shots.y[shot];
      const pull = params.bend * DT * pullOver(dx * dx + dy * dy);
      const newX = vx[shot] + dx * pull;
      const newY = vy[shot] + dy * pull;
      const scale = speed / Math.sqrt(newX * newX + newY * newY);
      vx[shot] = newX * scale;
      vy[shot] = newY * scale;
    }
  }

  /** Scratch: this tick's edge. */
  const now = { edge: 0 };

  function sweepIn(spot: Point): void {
    const distance = hypot(spot.x - x, spot.y - y);
    if (distance < now.edge - SAFE_MARGIN) return;
    spot.x += ((x - spot.x) * SWEEP_SPEED * DT) / distance;
    spot.y += ((y - spot.y) * SWEEP_SPEED * DT) / distance;
  }

  /** A wreck is swept in too, so that nobody has to burn to revive it. */
  function burnStrays(): void {
    for (const pilot of context.pilots.present) {
      if (pilot.down) {
        sweepIn(pilot);
        arena.keepClear(pilot, SHIP_RADIUS);
      } else if (hypot(pilot.x - x, pilot.y - y) > now.edge) context.get(field).harm(pilot, params.burn * DT, true);
    }
  }

  return {
    kind: 'star',
    arena: { ...arena, isHarmful: (atX, atY, radius) => hypot(atX - x, atY - y) + radius > edge() },
    x,
    y,
    radius: params.radius,
    edge,
    carry(pilot) {
      const dx = x - pilot.x;
      const dy = y - pilot.y;
      const pull = params.drag * DT * pullOver(dx * dx + dy * dy);
      pilot.x += dx * pull;
      pilot.y += dy * pull;
    },
    act() {
      now.edge = edge();
      bend(context.get(field).shots);
      bend(context.state(hostileShots));
      burnStrays();
      moveLoot(context, sweepIn);
    },
    refuge(pilot) {
      const over = hypot(pilot.x - x, pilot.y - y) - (edge() - 2 * SAFE_MARGIN);
      return over > 0 ? { x, y, urge: 0.3 + over / SAFE_MARGIN / 2, slack: 0 } : undefined;
    },
  };
}
