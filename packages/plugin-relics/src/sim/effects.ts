import { atan2, hypot, type Pilot, type Point, type Schema } from '@fourship/core/sim';
import { hostileShots, Trace, type Field, type Perk } from '@fourship/plugin-survival/contract';
import { acted } from './kind.ts';
import { points, share } from './param-kinds.ts';

/** Shows a relic at work, once in a tick however often it acts. */
export function show(field: Field, perk: Perk, x: number, y: number): void {
  const log = field.context.events(acted);
  const rows = field.context.content(perk.kind.table);
  for (let at = 0; at < log.count; at++) {
    if (log.at(at).pilot === perk.owner && rows[log.at(at).relic].id === perk.row.id) return;
  }
  const event = log.add();
  event.pilot = perk.owner;
  while (rows[event.relic].id !== perk.row.id) event.relic++;
  event.x = x | 0;
  event.y = y | 0;
}

export function showOn(field: Field, perk: Perk, enemy: number): void {
  show(field, perk, field.enemies.x[enemy], field.enemies.y[enemy]);
}

/** Damage that keeps pace with its pilot: it gains `growth` of itself with each level. */
export interface Blow {
  readonly damage: number;
  readonly growth: number;
}

/** The params of a `Blow`. */
export function blow(damage: number): Record<keyof Blow, Schema<number>> {
  return { damage: points(damage), growth: share(0.2) };
}

export function forceOf(field: Field, { owner }: Perk, { damage, growth }: Blow): number {
  return damage * (1 + growth * (field.ships[owner].level - 1)) * (1 + field.stats(owner).damage);
}

/** A blast that the pilot's area widens. */
export function burst(
  field: Field,
  perk: Perk,
  { x, y }: Readonly<Point>,
  params: Blow & { readonly radius: number; readonly push?: number },
): void {
  const radius = params.radius * (1 + field.stats(perk.owner).area);
  field.blast(x, y, radius, forceOf(field, perk, params), perk, params.push);
  show(field, perk, x, y);
}

/** Scratch: the enemies that one call of `zap` has struck. */
const struck: number[] = [];
const isStruck = (enemy: number): boolean => struck.includes(enemy);

/** Lightning to each of the nearest enemies. Returns how many it struck. */
export function zap(
  field: Field,
  perk: Perk,
  { x, y }: Readonly<Point>,
  range: number,
  most: number,
  damage: number,
): number {
  struck.length = 0;
  while (struck.length < most) {
    const enemy = field.nearest(x, y, range, isStruck);
    if (enemy < 0) break;
    struck.push(enemy);
    field.trace(perk, Trace.arc, x, y, field.enemies.x[enemy], field.enemies.y[enemy], 2);
    field.damage(enemy, damage, perk);
  }
  if (struck.length > 0) show(field, perk, x, y);
  return struck.length;
}

export function freeze(field: Field, perk: Perk, { x, y }: Readonly<Point>, radius: number, seconds: number): void {
  // A blast of nothing draws the ring.
  field.blast(x, y, radius, 0, perk);
  const { rows, count } = field.within(x, y, radius);
  for (let at = 0; at < count; at++) field.chill(rows[at], seconds, true);
  show(field, perk, x, y);
}

/** Ends the hostile shots near a place, and says how many there were. */
export function stopHostileShots({ context }: Field, { x, y }: Readonly<Point>, radius: number): number {
  const hostile = context.state(hostileShots);
  const before = hostile.count;
  for (let row = before - 1; row >= 0; row--) {
    if (hypot(hostile.x[row] - x, hostile.y[row] - y) < radius) hostile.remove(row);
  }
  return before - hostile.count;
}

/** A volley of the pilot's gun from elsewhere, at the enemy nearest to there. */
export function fireGunFrom(field: Field, perk: Perk, pilot: Pilot, { x, y }: Readonly<Point>): void {
  const target = field.nearest(x, y, field.readout(pilot.slot).weapons[0].range);
  if (target < 0) return;
  field.fireGun(pilot, x, y, atan2(field.enemies.y[target] - y, field.enemies.x[target] - x));
  show(field, perk, x, y);
}

/** Takes health as a price, which no armour or immunity lessens. It is refused if it would leave `floor` or less. */
export function payHealth({ ships }: Field, slot: number, price: number, floor = 0): boolean {
  if (ships[slot].hp - price <= floor) return false;
  ships[slot].hp -= price;
  return true;
}
