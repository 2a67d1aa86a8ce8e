import { defineEvent, defineNumbers, definePerPilot, type EventType, type Point, type Slice } from '@fourship/core/sim';
import { defineBody, type Body } from '@fourship/kit/sim';

/** In units a second. */
export type Velocity = Record<'vx' | 'vy', number>;

/** `serving` and `frozen` are ticks left. `striker` touched it last, and `assist` is who did before them, or −1. */
export type Puck = Body & Velocity & Record<'serving' | 'frozen' | 'striker' | 'assist', number>;

export const puck: Slice<Puck> = defineBody('puck.puck', {
  vx: 0,
  vy: 0,
  serving: 0,
  frozen: 0,
  striker: -1,
  assist: -1,
});

/** `lunge` and `recharge` are ticks left. */
export const mallets: Slice<readonly (Velocity & { lunge: number; recharge: number })[]> = definePerPilot(
  'puck.mallets',
  { vx: 0, vy: 0, lunge: 0, recharge: 0 },
);

/** By slot, and not by pilot, so that somebody who takes a bot's seat takes its score too. */
export const score: Slice<Record<'points' | 'goals' | 'conceded', number[]>> = defineNumbers('puck.score', {
  points: [0, 0, 0, 0],
  goals: [0, 0, 0, 0],
  conceded: [0, 0, 0, 0],
});

/** The quarter that has the puck, where the puck came in, and for how many ticks it has stayed. */
export const possession: Slice<Point & { slot: number; ticks: number }> = defineNumbers('puck.possession', {
  x: 0,
  y: 0,
  slot: 0,
  ticks: 0,
});

/** The puck hit a slot's mallet, or with −1 a wall. `force` is about 1 for a hard hit, and 2 for a smash. */
export const struck: EventType<Point & { slot: number; force: number }> = defineEvent('puck.struck', {
  x: 0,
  y: 0,
  slot: -1,
  force: 0,
});

/** The puck went into `keeper`'s goal. `scorer` is −1 if nobody else had touched it. */
export const scored: EventType<Point & { keeper: number; scorer: number }> = defineEvent('puck.scored', {
  x: 0,
  y: 0,
  keeper: 0,
  scorer: -1,
});
