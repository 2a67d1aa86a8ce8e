import { cos, isLive, sin, ticksIn, type Pilot, type Schema } from '@fourship/core/sim';
import {
  Act,
  flyAhead,
  Hazard,
  Mode,
  SHIP_RADIUS,
  type Actor,
  type Charge,
  type EnemyBehaviour,
  type EnemyRow,
  type Field,
} from '@fourship/plugin-survival/contract';
import { seconds, units, warning } from '../param-kinds.ts';

/** Some enemies, with what they do. */
export interface Bestiary {
  readonly rows: readonly EnemyRow[];
  readonly behaviours: readonly EnemyBehaviour[];
}

/** A row, whose behaviour has its id. */
export function enemy(
  id: string,
  name: string,
  description: string,
  numbers: Omit<EnemyRow, 'id' | 'name' | 'description' | 'behaviour'>,
): EnemyRow {
  return { id, name, description, behaviour: id, ...numbers };
}

/** Scales this tick's velocity. */
export function pace(actor: Actor, share: number): void {
  actor.moveX *= share;
  actor.moveY *= share;
}

/** Holds still through a wind-up of this many seconds. Says whether it is in one. */
export function holdsStill(actor: Actor, wait: number): boolean {
  if (actor.mode !== Mode.windingUp) return false;
  flyAhead(actor, 0);
  if (actor.timer >= ticksIn(wait)) actor.mode = Mode.roaming;
  return true;
}

/** The nearest live pilot within `range`, whether or not a solid hides them. */
export function preyOf({ context }: Field, { x, y }: Actor, range: number): Pilot | undefined {
  let prey: Pilot | undefined;
  let least = range * range;
  for (const pilot of context.pilots.present) {
    const squared = (pilot.x - x) * (pilot.x - x) + (pilot.y - y) * (pilot.y - y);
    if (squared >= least || !isLive(pilot)) continue;
    least = squared;
    prey = pilot;
  }
  return prey;
}

/** How a strike lands. */
export type Blow = Readonly<Record<'radius' | 'warning' | 'power', number>>;

/** Marks a circle to be struck, `delay` seconds later than the blow's own warning. */
export function strikeAt(
  field: Field,
  actor: Actor,
  x: number,
  y: number,
  { radius, warning: wait, power }: Blow,
  delay = 0,
): boolean {
  return field.threaten(actor, { effect: Hazard.strike, x, y, radius, warning: wait + delay, power });
}

/** Marks a line from the actor's rim to be struck, as far as the first solid. */
export function strikeAlong(
  field: Field,
  actor: Actor,
  angle: number,
  length: number,
  { radius, warning: wait, power }: Blow,
  delay = 0,
): boolean {
  const { x, y } = actor;
  const rim = actor.kind.radius;
  const line = {
    x: x + cos(angle) * rim,
    y: y + sin(angle) * rim,
    x2: x + cos(angle) * length,
    y2: y + sin(angle) * length,
  };
  return field.threaten(actor, { effect: Hazard.strike, ...line, radius, warning: wait + delay, power });
}

/** Fires shots `gap` radians apart, about a middle angle. */
export function spitFan(field: Field, actor: Actor, middle: number, shots: number, gap: number, speed: number): void {
  for (let shot = 0; shot < shots; shot++) field.spit(actor, middle + (shot - (shots - 1) / 2) * gap, speed);
  field.announce(actor, Act.shoot);
}

/** An enemy that has just died, as an actor, so that it can make a last attack. */
export function ghostOf({ enemies }: Field, row: number, kind: EnemyRow): Actor {
  const still = { toX: 1, toY: 0, distance: 0, timer: 0, phase: 0, mode: 0, moveX: 0, moveY: 0, keepsHeading: false };
  return {
    ...still,
    row,
    id: enemies.id[row],
    kind,
    x: enemies.x[row],
    y: enemies.y[row],
    heading: enemies.heading[row],
  };
}

export function chargeParams(
  length: number,
  shown: number,
  run: number,
  rest: number,
): Record<keyof Charge, Schema<number>> {
  return {
    chargeLength: units(length),
    chargeWarning: warning(shown),
    chargeSeconds: seconds(run),
    restSeconds: seconds(rest),
  };
}

/** Draws a pilot this far towards the actor. It comes after the ships have been kept clear, so it does that again. */
export function haul(field: Field, actor: Actor, pilot: Pilot, step: number): void {
  const dx = actor.x - pilot.x;
  const dy = actor.y - pilot.y;
  const scale = step / Math.max(1, Math.sqrt(dx * dx + dy * dy));
  pilot.x += dx * scale;
  pilot.y += dy * scale;
  field.arena.keepClear(pilot, SHIP_RADIUS);
  field.announce(actor, Act.drain, pilot.x, pilot.y);
}
