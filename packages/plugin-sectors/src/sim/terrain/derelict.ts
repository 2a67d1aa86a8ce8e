import { clamp, DT, type Point, type TickContext } from '@fourship/core/sim';
import { paramKind, type Arena, type ParamShape, type ParamsOf } from '@fourship/kit/sim';
import { SHIP_RADIUS } from '@fourship/plugin-survival/contract';
import { Capsules } from './capsules.ts';
import { Clearance } from './clearance.ts';
import { planDeck, REACTOR, WALL, type DeckPlan } from './deck-plan.ts';
import { createDeckWays } from './deck-ways.ts';
import type { Ground } from './ground.ts';
import { moveLoot } from './move-loot.ts';
import { withCapsules } from './solid-arena.ts';

/** The numbers of a derelict. */
export const DERELICT = {
  openSeconds: paramKind(3, 120)(13),
  shutSeconds: paramKind(2, 60)(7),
} satisfies ParamShape;

/** How long a door takes to slide. */
const SLIDE_SECONDS = 0.8;

/** Walls, and doors that open and shut by the clock. */
export interface Derelict extends Ground {
  readonly kind: 'derelict';
  readonly plan: DeckPlan;
  /** Seconds until a gap's door starts to shut. It is negative from then until the door is open again. */
  secondsOpen(gap: number): number;
  /** How much of a gap its door covers now, from 0 to 1. Each of its two leaves covers half of that. */
  closure(gap: number): number;
}

/** A door that shuts on a ship or a gem shoves it to one side. */
export function layDerelict(context: TickContext, stock: Arena, params: ParamsOf<typeof DERELICT>): Derelict {
  const plan = planDeck(context.setup.seed, stock.width, stock.height);
  const { walls, gaps, reactors } = plan;
  const { openSeconds, shutSeconds } = params;
  const capsules = new Capsules(stock.width, stock.height, walls.length + reactors.length + 2 * gaps.length);
  const laid = { time: -1 };

  function secondsOpen(gap: number): number {
    const { door } = gaps[gap];
    const cycle = openSeconds + shutSeconds;
    return door === undefined ? Infinity : openSeconds - ((context.time * DT + door * cycle) % cycle);
  }

  function closure(gap: number): number {
    const shutFor = -secondsOpen(gap);
    return clamp(Math.min(shutFor, shutSeconds - shutFor) / SLIDE_SECONDS, 0, 1);
  }

  function lay(): void {
    laid.time = context.time;
    capsules.clear();
    for (const { x, y, x2, y2 } of walls) capsules.add(x, y, x2, y2, WALL);
    for (const { x, y } of reactors) capsules.add(x, y, x, y, REACTOR);
    for (let gap = 0; gap < gaps.length; gap++) {
      const leaf = closure(gap) / 2;
      if (leaf === 0) continue;
      const { x, y, x2, y2 } = gaps[gap];
      capsules.add(x, y, x + (x2 - x) * leaf, y + (y2 - y) * leaf, WALL);
      capsules.add(x2, y2, x2 - (x2 - x) * leaf, y2 - (y2 - y) * leaf, WALL);
    }
  }

  function solids(): Capsules {
    if (laid.time !== context.time) lay();
    return capsules;
  }

  const clearance = new Clearance(stock.width, stock.height);
  for (const { x, y, x2, y2 } of [...walls, ...gaps.filter(({ door }) => door !== undefined)])
    clearance.block(x, y, x2, y2, WALL);
  for (const { x, y } of reactors) clearance.block(x, y, x, y, REACTOR);

  const arena = withCapsules(
    stock,
    solids,
    () => clearance,
    () => createDeckWays(plan, (gap) => secondsOpen(gap) < 0),
  );
  const uncover = (spot: Point): void => arena.keepClear(spot, SHIP_RADIUS);
  return { kind: 'derelict', arena, plan, secondsOpen, closure, act: () => moveLoot(context, uncover) };
}
