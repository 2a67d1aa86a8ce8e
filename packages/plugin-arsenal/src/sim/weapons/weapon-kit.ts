import { cos, DT, sin, type Point } from '@fourship/core/sim';
import {
  PIERCE_GHOST,
  type Armament,
  type Field,
  type WeaponBehaviour,
  type WeaponRow,
} from '@fourship/plugin-survival/contract';

/** A weapon and its evolution, with what they do. */
export interface WeaponKit {
  readonly rows: readonly WeaponRow[];
  readonly behaviours: readonly WeaponBehaviour[];
}

/** The hooks that a weapon shares with its evolution. */
export type Hooks<Name extends keyof WeaponBehaviour> = Required<Pick<WeaponBehaviour, Name>>;

/** How far one of `count` things in a row, `gap` apart, is from the middle. */
export function offset(index: number, count: number, gap: number): number {
  return (index - (count - 1) / 2) * gap;
}

/** Adds a shot of some radius, and with another `pierce` than its weapon's. Returns its row, or −1. */
export function launch(
  field: Field,
  weapon: Armament,
  { x, y }: Readonly<Point>,
  angle: number,
  radius: number,
  pierce: number = weapon.pierce,
): number {
  const shot = field.shoot(weapon, x, y, angle);
  if (shot < 0) return -1;
  field.shots.radius[shot] = Math.min(255, radius);
  field.shots.pierce[shot] = pierce;
  return shot;
}

/** A shot moves before it hits. From a step back, its first chance is an enemy on top of the ship. */
export function breech({ x, y }: Readonly<Point>, angle: number, { speed }: Armament): Point {
  return { x: x - cos(angle) * speed * DT, y: y - sin(angle) * speed * DT };
}

/** Adds a shot that keeps hold of one enemy. It touches nothing, so its `damage` is free to hold that enemy's id. */
export function launchAt(
  field: Field,
  weapon: Armament,
  from: Point,
  angle: number,
  enemy: number,
  size: number,
): void {
  const shot = launch(field, weapon, from, angle, size, PIERCE_GHOST);
  if (shot >= 0) takeHold(field, shot, enemy);
}

export function takeHold({ shots, enemies }: Field, shot: number, enemy: number): void {
  shots.damage[shot] = enemies.id[enemy];
  shots.memory[shot] = enemy;
}

/** The row of the enemy that a shot holds, or −1 once it is dead. `memory` is the row where it last was. */
export function heldBy({ shots, enemies }: Field, shot: number): number {
  const last = shots.memory[shot];
  const id = shots.damage[shot];
  const row =
    last < enemies.count && enemies.id[last] === id
      ? last
      : enemies.id.lastIndexOf(id, Math.min(last, enemies.count - 1));
  if (row < 0 || row >= enemies.count || enemies.hp[row] <= 0) return -1;
  shots.memory[shot] = row;
  return row;
}
