import { hypot, type Point } from '@fourship/core/sim';
import {
  decoys,
  fired,
  NO_WEAPON,
  type Armament,
  type Field,
  type Perk,
  type Source,
} from '@fourship/plugin-survival/contract';

export function gunOf(field: Field, slot: number): Armament {
  return field.readout(slot).weapons[0];
}

/** The aimed gun has the first line of the tally. */
export function isGun({ tally, weapon }: Source): boolean {
  return tally === 0 && weapon !== NO_WEAPON;
}

export function isGunShot({ shots }: Field, shot: number): boolean {
  return shots.tally[shot] === 0 && shots.weapon[shot] !== NO_WEAPON;
}

/** Whether a pilot's gun fired this tick. A volley that a relic lets off never counts, so none sets off another. */
export function gunFired(field: Field, slot: number): boolean {
  const log = field.context.events(fired);
  for (let at = 0; at < log.count; at++) {
    if (log.at(at).pilot === slot && log.at(at).weapon === gunOf(field, slot).weapon) return true;
  }
  return false;
}

/** For a perk whose `memory` is the game time at which it is next ready: uses it, if it is. */
export function useIfReady({ context: { time } }: Field, perk: Perk, waitTicks: number): boolean {
  if (time < perk.memory) return false;
  perk.memory = time + waitTicks;
  return true;
}

/** For a perk whose `memory` counts: true on every `period`th call. */
export function isEvery(perk: Perk, period: number): boolean {
  perk.memory = (perk.memory + 1) % period;
  return perk.memory === 0;
}

export function healthShare(field: Field, slot: number): number {
  return field.ships[slot].hp / field.readout(slot).maxHp;
}

export function placeOf({ enemies }: Field, enemy: number): Point {
  return { x: enemies.x[enemy], y: enemies.y[enemy] };
}

export function distance(a: Readonly<Point>, b: Readonly<Point>): number {
  return hypot(a.x - b.x, a.y - b.y);
}

export function isNear({ enemies }: Field, enemy: number, { x, y }: Readonly<Point>, reach: number): boolean {
  return hypot(enemies.x[enemy] - x, enemies.y[enemy] - y) <= reach;
}

/** Where a pilot's decoy is, if they have one out. */
export function decoyOf({ context }: Field, slot: number): Point | undefined {
  const { count, owner, x, y } = context.state(decoys);
  for (let decoy = 0; decoy < count; decoy++) if (owner[decoy] === slot) return { x: x[decoy], y: y[decoy] };
  return undefined;
}
