import { atan2, cos, hypot, sin, type Point } from '@fourship/core/sim';
import { hostileShots, type Field, type Source } from '@fourship/plugin-survival/contract';
import type { Sweep } from './events.ts';

export function angleTo({ enemies }: Field, x: number, y: number, enemy: number): number {
  return atan2(enemies.y[enemy] - y, enemies.x[enemy] - x);
}

/** Hurts all along a line, and shows it. `style` is one of `Trace`. */
export function cutLine(
  field: Field,
  source: Source,
  style: number,
  [x, y, x2, y2]: readonly [number, number, number, number],
  width: number,
  damage: number,
): ReturnType<Field['along']> {
  field.trace(source, style, x, y, x2, y2, width / 4);
  const found = field.along(x, y, x2, y2, width);
  for (let at = 0; at < found.count; at++) field.damage(found.rows[at], damage, source);
  return found;
}

/** What is on top of the ship is in every arc. */
const POINT_BLANK = 24;

function isInArc({ x, y, angle, span }: Readonly<Sweep>, atX: number, atY: number): boolean {
  const distance = hypot(atX - x, atY - y);
  return distance < POINT_BLANK || (atX - x) * cos(angle) + (atY - y) * sin(angle) >= distance * cos(span / 2);
}

/** Hurts all in an arc, and throws them `push` units outwards. */
export function cutArc(field: Field, source: Source, sweep: Readonly<Sweep>, damage: number, push: number): void {
  const { rows, count } = field.within(sweep.x, sweep.y, sweep.radius);
  for (let at = 0; at < count; at++) {
    if (!isInArc(sweep, field.enemies.x[rows[at]], field.enemies.y[rows[at]])) continue;
    field.damage(rows[at], damage, source);
    field.push(rows[at], sweep.x, sweep.y, push);
  }
}

/** Ends the hostile shots in a circle, or only those in an arc of it. */
export function stopHostileShots({ context }: Field, { x, y }: Readonly<Point>, radius: number, arc?: Sweep): void {
  const hostile = context.state(hostileShots);
  for (let row = hostile.count - 1; row >= 0; row--) {
    if (hypot(hostile.x[row] - x, hostile.y[row] - y) > radius) continue;
    if (!arc || isInArc(arc, hostile.x[row], hostile.y[row])) hostile.remove(row);
  }
}
