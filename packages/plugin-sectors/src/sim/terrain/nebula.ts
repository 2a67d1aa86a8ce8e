import { clamp, createRandom, DT, type Point, type TickContext } from '@fourship/core/sim';
import { paramKind, Spot, type Arena, type ParamShape, type ParamsOf } from '@fourship/kit/sim';
import { enemies, hostileShots } from '@fourship/plugin-survival/contract';
import { drift, extra } from '../param-kinds.ts';
import { FlowMap } from './flow-map.ts';
import type { Ground } from './ground.ts';
import { moveLoot } from './move-loot.ts';
import { createStorms, sightAmong, type Storm } from './storms.ts';

/** The numbers of a nebula. */
export const NEBULA = {
  currentSpeed: drift(90),
  storms: extra(9),
  stormRadius: paramKind(60, 500)(200),
  stormSpeed: drift(34),
  /** How far a pilot sees into a storm. */
  lamp: paramKind(100, 1000)(170),
} satisfies ParamShape;

/** The arena is cut into squares of about this side, and each has one current. */
const SQUARE = 800;

/** A current is strongest along its ring, and dies away this far to each side. */
export const CURRENT_REACH = 105;

/** A current that runs in a ring, so that what it carries comes round again. */
export interface Current extends Readonly<Point> {
  readonly radius: number;
  /** 1 for clockwise on the screen, or −1. */
  readonly way: number;
}

/** Currents and storms. Nothing in it is solid. */
export interface Nebula extends Ground {
  readonly kind: 'nebula';
  readonly currents: readonly Current[];
  readonly params: ParamsOf<typeof NEBULA>;
  storms(): readonly Readonly<Storm>[];
}

/** Currents carry ships, the horde, its shots and loot. */
export function layNebula(context: TickContext, stock: Arena, params: ParamsOf<typeof NEBULA>): Nebula {
  const { width, height } = stock;
  const random = createRandom(context.setup.seed, 'sectors.currents');
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor(side / SQUARE)));
  const first = random.below(2);
  // Neighbours turn opposite ways, as gears do, so where two pass they flow together.
  const currents = Array.from({ length: columns * rows }, (_, at): Current => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const radius = random.between(200, 280);
    const astray = (): number => random.between(-1, 1) * (SQUARE / 2 - CURRENT_REACH - radius);
    const [x, y] = [
      ((column + 0.5) / columns - 0.5) * width + astray(),
      ((row + 0.5) / rows - 0.5) * height + astray(),
    ];
    return { x, y, radius, way: ((column + row + first) % 2) * 2 - 1 };
  });
  /** The same, packed: x, y, radius, and a tick's step at full strength. */
  const rings = Float64Array.from(
    currents.flatMap(({ x, y, radius, way }) => [x, y, radius, way * params.currentSpeed * DT]),
  );
  const [perX, perY] = [columns / width, rows / height];

  function carry(body: Spot): void {
    const column = clamp((body.x * perX + columns / 2) | 0, 0, columns - 1);
    const at = 4 * (clamp((body.y * perY + rows / 2) | 0, 0, rows - 1) * columns + column);
    const dx = body.x - rings[at];
    const dy = body.y - rings[at + 1];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const off = (distance - rings[at + 2]) / CURRENT_REACH;
    if (off * off >= 1) return;
    const turn = (rings[at + 3] * (1 - off * off)) / distance;
    // The second terms keep it on its circle, or a gem would spiral out within a minute.
    body.x -= dy * turn + (dx * turn * turn) / 2;
    body.y += dx * turn - (dy * turn * turn) / 2;
  }

  const spot = new Spot();

  const flow = new FlowMap(width, height, carry);

  function carryRows(count: number, x: Float32Array, y: Float32Array): void {
    for (let row = 0; row < count; row++) {
      spot.x = x[row];
      spot.y = y[row];
      carry(spot);
      x[row] = spot.x;
      y[row] = spot.y;
    }
  }

  const storms = createStorms(context, stock, params.storms, params.stormRadius, params.stormSpeed);
  return {
    kind: 'nebula',
    arena: stock,
    currents,
    params,
    storms,
    sight: sightAmong(storms, context, params.lamp),
    carry(pilot) {
      spot.x = pilot.x;
      spot.y = pilot.y;
      carry(spot);
      pilot.x = spot.x;
      pilot.y = spot.y;
    },
    act({ state }) {
      const shots = state(hostileShots);
      flow.carryHorde(state(enemies));
      carryRows(shots.count, shots.x, shots.y);
      moveLoot(context, carry);
    },
  };
}
