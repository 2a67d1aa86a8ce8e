import { cos, sin, TAU, type Schema } from '@fourship/core/sim';
import {
  angleToTarget,
  isBeat,
  standOff,
  type Actor,
  type Charge,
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

/** The params of an enemy that keeps `distance` off, and acts once in a `period`, of 4 ticks at the least, while its target is in view. */
export function rangedParams(distance: number, period: number): Record<keyof Ranged, Schema<number>> {
  return { standOff: units(distance), range: units(460), periodTicks: ticks(period) };
}

type Ranged = Readonly<Record<'standOff' | 'range' | 'periodTicks', number>>;

/** Keeps its distance, and says whether this is the tick to act on. */
export function awaitTurn(actor: Actor, params: Ranged): boolean {
  standOff(actor, params.standOff);
  return actor.distance <= params.range && isBeat(actor, params.periodTicks);
}

/** Fires a fan of shots at the target, `gap` radians apart. */
export function spitFan(field: Field, actor: Actor, shots: number, gap: number, speed: number): void {
  for (let shot = 0; shot < shots; shot++) field.spit(actor, fanned(angleToTarget(actor), shot, shots, gap), speed);
}

/** The params of a straight charge: its lane, how long that shows for, and how long the run takes. */
export function chargeParams(length: number, shown: number, run: number): Record<keyof Charge, Schema<number>> {
  return {
    chargeLength: units(length),
    chargeWarning: warning(shown),
    chargeSeconds: seconds(run),
    restSeconds: seconds(0.7),
  };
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
