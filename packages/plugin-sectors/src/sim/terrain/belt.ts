import { defineEvent, DT, hashText, type EventType, type Point, type TickContext } from '@fourship/core/sim';
import { paramKind, type Arena, type ParamShape, type ParamsOf } from '@fourship/kit/sim';
import { bosses, enemyKinds, field, PIERCE_GHOST, SHIP_RADIUS, type Field } from '@fourship/plugin-survival/contract';
import { drift, points, times } from '../param-kinds.ts';
import { breaks, layOutRocks, OVERRUN, rockWear, type Rock } from './belt-rocks.ts';
import { Capsules } from './capsules.ts';
import { Clearance } from './clearance.ts';
import type { Ground } from './ground.ts';
import { moveLoot } from './move-loot.ts';
import { createRoundWays } from './round-ways.ts';
import { withCapsules } from './solid-arena.ts';

/** The numbers of a belt. */
export const BELT = {
  spacing: paramKind(300, 2000)(430),
  driftSpeed: drift(30),
  /** Hits that break a rock of radius 100 at the start. Each minute adds `hardening` times as many. */
  hits: paramKind(1, 1000)(30),
  hardening: times(0.6),
  /** What a rock's burst does to the horde about it. It grows as rocks harden. */
  burstDamage: points(24),
  burstSize: paramKind(0, 5)(2.4),
  gemValue: points(4),
} satisfies ParamShape;

/** A rock that is half worn loses its crust, and keeps this much of its radius. */
const CORE = 0.7;

/** So short that a rock which comes round in it is still far outside the arena at its end. */
const CLEARANCE_TICKS = 30;

/** A rock lost its crust, or with `gone` at 1 burst altogether. */
export const rockBroke: EventType<Record<'x' | 'y' | 'radius' | 'gone', number>> = defineEvent('sectors.rock-broke', {
  x: 0,
  y: 0,
  radius: 0,
  gone: 0,
});

/** Drifting rocks. */
export interface Belt extends Ground {
  readonly kind: 'belt';
  readonly rocks: readonly Rock[];
  /** Where the rocks are now, in the same order. */
  solids(): Capsules;
  wearOf(rock: number): number;
}

const sizeAt = (wear: number): number => (wear >= 1 ? 0 : wear >= 0.5 ? CORE : 1);

/** Shots wear rocks down, and a boss smashes any that it touches, so none can hold it up. */
export function layBelt(context: TickContext, stock: Arena, params: ParamsOf<typeof BELT>): Belt {
  const rocks = layOutRocks(context.setup.seed, stock.width, stock.height, params.spacing, params.driftSpeed);
  const [worn, broken] = [context.state(rockWear), context.state(breaks)];
  const span = stock.width + 2 * OVERRUN;
  const capsules = new Capsules(stock.width, stock.height, rocks.length);
  const room = new Clearance(stock.width, stock.height);
  const laid = { time: -1, signature: 0, clearedFrom: -1 };

  const travelOf = (rock: number): number => rocks[rock].x + rocks[rock].speed * context.time * DT;
  const lapOf = (rock: number): number => Math.floor(travelOf(rock) / span + 0.5);
  const wearOf = (rock: number): number => (rock < worn.count && worn.lap[rock] === lapOf(rock) ? worn.wear[rock] : 0);

  function lay(): void {
    laid.time = context.time;
    laid.signature = broken.signature;
    capsules.clear();
    for (let rock = 0; rock < rocks.length; rock++) {
      const x = travelOf(rock) - lapOf(rock) * span;
      capsules.add(x, rocks[rock].y, x, rocks[rock].y, rocks[rock].radius * sizeAt(wearOf(rock)));
    }
  }

  function solids(): Capsules {
    if (laid.time !== context.time || laid.signature !== broken.signature) lay();
    return capsules;
  }

  /** Each rock blocks, at its whole size, all that it drifts over in this stretch of time. */
  function clearance(): Clearance {
    const from = context.time - (context.time % CLEARANCE_TICKS);
    if (laid.clearedFrom === from) return room;
    laid.clearedFrom = from;
    room.clear();
    for (const { x, y, radius, speed } of rocks) {
      const travel = x + speed * from * DT;
      const start = travel - Math.floor(travel / span + 0.5) * span;
      room.block(start, y, start + speed * CLEARANCE_TICKS * DT, y, radius);
    }
    return room;
  }

  /** `slot` is the pilot whose shot it was, if it was one. */
  function wear(game: Field, rock: number, hits: number, slot?: number): void {
    const hardness = 1 + (params.hardening * game.clock()) / 60;
    const before = wearOf(rock);
    while (worn.count <= rock) worn.add();
    worn.lap[rock] = lapOf(rock);
    worn.wear[rock] = Math.min(1, before + (hits * 100) / (params.hits * hardness * rocks[rock].radius));
    if (sizeAt(worn.wear[rock]) === sizeAt(before)) return;
    const [x, y, gone] = [capsules.left[rock], capsules.top[rock], worn.wear[rock] >= 1];
    Object.assign(context.events(rockBroke).add(), { x, y, radius: capsules.radius[rock], gone: Number(gone) });
    broken.signature = hashText(`${broken.signature} ${context.time} ${rock}`);
    if (!gone || slot === undefined) return;
    game.blast(
      x,
      y,
      rocks[rock].radius * params.burstSize,
      params.burstDamage * hardness,
      game.readout(slot).weapons[0],
      60,
    );
    game.dropGem(x, y, params.gemValue);
  }

  function chipRocks(game: Field): void {
    const { count, x, y, vx, vy, pierce, owner } = game.shots;
    for (let shot = 0; shot < count; shot++) {
      if (pierce[shot] === PIERCE_GHOST) continue;
      const step = (((Math.abs(vx[shot]) + Math.abs(vy[shot])) * DT) | 0) + 3;
      if (solids().overlapped(x[shot] | 0, y[shot] | 0, step) < 0) continue;
      if (solids().reach(x[shot], y[shot], x[shot] + vx[shot] * DT, y[shot] + vy[shot] * DT, 0) === 1) continue;
      if (context.pilots.slots[owner[shot]].present) wear(game, capsules.met, 1, owner[shot]);
    }
  }

  function smashRocks(game: Field): void {
    const { count, x, y, kind } = context.state(bosses);
    for (let boss = 0; boss < count; boss++) {
      const rock = solids().overlapped(x[boss], y[boss], context.content(enemyKinds)[kind[boss]].radius + 6);
      if (rock >= 0) wear(game, rock, Infinity);
    }
  }

  const arena = withCapsules(stock, solids, clearance, () => createRoundWays(solids, clearance));
  const uncover = (spot: Point): void => arena.keepClear(spot, SHIP_RADIUS);
  return {
    kind: 'belt',
    arena,
    rocks,
    solids,
    wearOf,
    act() {
      const game = context.get(field);
      chipRocks(game);
      smashRocks(game);
      moveLoot(context, uncover);
    },
  };
}
