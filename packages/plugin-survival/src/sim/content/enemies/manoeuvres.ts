import { atan2, cos, sin, TAU, ticksIn, type Schema } from '@fourship/core/sim';
import {
  Act,
  Hazard,
  Mode,
  type Actor,
  type EnemyBehaviour,
  type EnemyRow,
  type Field,
} from '../../../contract/index.ts';
import { seconds, ticks, units, warning } from '../param-kinds.ts';
import { fanned } from '../weapons/weapon-kit.ts';

/** Some enemies, with what they do. */
export interface EnemyKit {
  readonly rows: readonly EnemyRow[];
  readonly behaviours: readonly EnemyBehaviour[];
}

/** The params of an enemy that keeps `distance` off, and acts once in a `period` while its target is in view. */
export function rangedParams(distance: number, period: number): Record<keyof Ranged, Schema<number>> {
  return { standOff: units(distance), range: units(460), periodTicks: ticks(period) };
}

type Ranged = Readonly<Record<'standOff' | 'range' | 'periodTicks', number>>;

/** Keeps its distance, and says whether this is the tick to act on. */
export function awaitTurn(actor: Actor, params: Ranged): boolean {
  standOff(actor, params.standOff);
  return actor.distance <= params.range && isBeat(actor, params.periodTicks);
}

/** True once in each period of the present mode, at a moment that differs from one enemy to the next. */
export function isBeat({ timer, id }: Actor, period: number): boolean {
  return (timer + (id & 0xffff) * 37) % period === 0;
}

/** 1 or −1, for life: the way that this enemy likes to turn. */
export function handedness({ id }: Actor): number {
  return (id & 2) - 1;
}

export function angleToTarget({ toX, toY }: Actor): number {
  return atan2(toY, toX);
}

/** Fires a fan of shots at the target, `gap` radians apart. */
export function spitFan(field: Field, actor: Actor, shots: number, gap: number, speed: number): void {
  for (let shot = 0; shot < shots; shot++) field.spit(actor, fanned(angleToTarget(actor), shot, shots, gap), speed);
}

export function halt(actor: Actor): void {
  actor.moveX = actor.moveY = 0;
}

export function faceTarget(actor: Actor): void {
  actor.heading = Math.round((angleToTarget(actor) * 256) / TAU) & 255;
  actor.keepsHeading = true;
}

/** Closes in to about this distance, and then drifts round the target. */
export function standOff(actor: Actor, distance: number): void {
  if (actor.distance > distance) return;
  const inward = actor.distance < distance * 0.7 ? -0.6 : 0;
  const aside = handedness(actor) * 0.5;
  actor.moveX = actor.toX * inward - actor.toY * aside;
  actor.moveY = actor.toY * inward + actor.toX * aside;
}

export function flyAhead(actor: Actor, pace: number): void {
  const angle = (actor.heading * TAU) / 256;
  actor.moveX = cos(angle) * pace;
  actor.moveY = sin(angle) * pace;
  actor.keepsHeading = true;
}

/** Stops, and goes into the wind-up of a telegraphed attack. */
export function windUp(field: Field, actor: Actor): void {
  actor.mode = Mode.windingUp;
  halt(actor);
  field.announce(actor, Act.windUp);
}

type Charge = Readonly<Record<'chargeLength' | 'chargeWarning' | 'chargeSeconds' | 'restSeconds', number>>;

/** The params of a straight charge: its lane, how long that shows for, and how long the run takes. */
export function chargeParams(length: number, shown: number, run: number): Record<keyof Charge, Schema<number>> {
  return {
    chargeLength: units(length),
    chargeWarning: warning(shown),
    chargeSeconds: seconds(run),
    restSeconds: seconds(0.7),
  };
}

/** Marks a lane at the target. `runCharge` does the rest. */
export function beginCharge(field: Field, actor: Actor, { chargeLength: length, chargeWarning }: Charge): void {
  const { x, y, toX, toY } = actor;
  const radius = field.radiusOf(actor.row);
  const lane = { x, y, x2: x + toX * length, y2: y + toY * length, radius };
  if (!field.threaten(actor, { effect: Hazard.warning, ...lane, warning: chargeWarning })) return;
  faceTarget(actor);
  windUp(field, actor);
}

/** Waits out the telegraph, runs the lane, and gets its breath back. */
export function runCharge(field: Field, actor: Actor, charge: Charge): void {
  const { chargeLength, chargeWarning, chargeSeconds, restSeconds } = charge;
  flyAhead(actor, actor.mode === Mode.attacking ? chargeLength / chargeSeconds / Math.max(1, actor.kind.speed) : 0);
  if (actor.mode === Mode.windingUp && actor.timer >= ticksIn(chargeWarning)) {
    actor.mode = Mode.attacking;
    field.announce(actor, Act.charge);
  } else if (actor.mode === Mode.attacking && actor.timer >= ticksIn(chargeSeconds)) {
    actor.mode = Mode.recovering;
  } else if (actor.mode === Mode.recovering && actor.timer >= ticksIn(restSeconds)) {
    actor.mode = Mode.roaming;
  }
}

/** Releases a kind's young in a ring about one of that kind. */
export function release(field: Field, enemy: number, { spawns, radius }: EnemyRow, count: number): void {
  if (spawns === undefined) return;
  const { x, y, id } = field.enemies;
  for (let young = 0; young < count; young++) {
    const angle = (id[enemy] & 7) + (young * TAU) / count;
    field.spawn(spawns, (x[enemy] + cos(angle) * radius) | 0, (y[enemy] + sin(angle) * radius) | 0);
  }
}
