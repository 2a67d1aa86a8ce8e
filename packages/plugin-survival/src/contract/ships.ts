import { definePerPilot, type Slice } from '@fourship/core/sim';

/** Of every ship, in units. */
export const SHIP_RADIUS = 16;

/** What may harm a pilot besides an enemy. `shelling` is for one who keeps still. */
export const Cause = { nothing: -1, hazard: -2, shelling: -3 } as const;

/** One pilot's ship. Its position is in core's roster. Timers count ticks down to 0, and stop while it is parked. */
export interface Ship {
  /** An index into `hulls`. */
  hull: number;
  hp: number;
  level: number;
  /** Towards the next level. */
  xp: number;
  kills: number;
  /** The way that it last flew, as a unit vector. */
  headingX: number;
  headingY: number;
  /** Where its gun points, as a unit vector. */
  aimX: number;
  aimY: number;
  ammo: number;
  reloadLeft: number;
  /** It is warping while this is above 0. */
  dashLeft: number;
  warpWait: number;
  decoyWait: number;
  /** Immunity after a revive, a level-up or joining. */
  immuneLeft: number;
  /** The short grace after a hit. */
  hurtLeft: number;
  webbed: boolean;
  /** A multiplier on its speed, for a scenario to set. */
  pace: number;
  /** How far a teammate has got with reviving it, from 0 to 1. */
  revive: number;
  /** What last took it down: an index into `enemyKinds`, or one of `Cause`. */
  downedBy: number;
}

/** By roster slot. `Field.readout` has the same, ready to show. */
export const ships: Slice<readonly Ship[]> = definePerPilot<Ship>(
  'survival.ships',
  {
    hull: 0,
    hp: 0,
    level: 1,
    xp: 0,
    kills: 0,
    headingX: 0,
    headingY: -1,
    aimX: 0,
    aimY: -1,
    ammo: 0,
    reloadLeft: 0,
    dashLeft: 0,
    warpWait: 0,
    decoyWait: 0,
    immuneLeft: 0,
    hurtLeft: 0,
    webbed: false,
    pace: 1,
    revive: 0,
    downedBy: Cause.nothing,
  },
  { fieldsSince: { downedBy: 2 } },
);

/** The largest bay. */
export const MAX_DRONES = 8;

/** One pilot's escorts. The first `out` of each list are flying. */
export interface DroneBay {
  out: number;
  /** Ticks until the next is launched. */
  launchWait: number;
  x: number[];
  y: number[];
  prevX: number[];
  prevY: number[];
}

const perDrone = (): number[] => new Array<number>(MAX_DRONES).fill(0);

/** By roster slot. A drone shoots for its pilot, and is lost for a while when it stops a hostile shot. */
export const droneBays: Slice<readonly DroneBay[]> = definePerPilot<DroneBay>('survival.drones', {
  out: 0,
  launchWait: 0,
  x: perDrone(),
  y: perDrone(),
  prevX: perDrone(),
  prevY: perDrone(),
});
