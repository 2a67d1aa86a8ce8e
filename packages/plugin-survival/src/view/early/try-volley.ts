import { DT, type Point, type Run } from '@fourship/core/sim';
import { field, fired, type FieldReader, type Volley } from '../../contract/index.ts';
import type { Flight } from './flight.ts';

/** A shot as a copy of the run has fired it. */
export interface TriedShot extends Omit<Flight, 'pace' | 'since'> {
  readonly radius: number;
  readonly weapon: number;
  readonly owner: number;
  /** In seconds. */
  readonly life: number;
}

function reachOf(game: FieldReader, shot: number): number {
  const { shots, enemies, arena } = game;
  const [x, y, seconds] = [shots.x[shot], shots.y[shot], shots.life[shot] * DT];
  const [x2, y2] = [x + shots.vx[shot] * seconds, y + shots.vy[shot] * seconds];
  const clear = arena.reach(x, y, x2, y2);
  let reach = clear < 1 ? Math.hypot(x2 - x, y2 - y) * clear : Infinity;
  if (shots.pierce[shot] > 0) return reach;
  const { rows, count } = game.along(x, y, x2, y2, shots.radius[shot]);
  for (const enemy of rows.subarray(0, count))
    reach = Math.min(reach, Math.hypot(enemies.x[enemy] - x, enemies.y[enemy] - y));
  return reach;
}

/**
 * Fires a volley in `trial`, which becomes a copy of `run`, so any gun's own behaviour serves and the run is untouched.
 * The copy keeps the events. Undefined if the gun did nothing.
 */
export function tryVolley(trial: Run, run: Run, slot: number, from: Point, volley: Volley): TriedShot[] | undefined {
  trial.restore(run.snapshot());
  const game = trial.get(field);
  const { shots } = game;
  const [first, angle] = [shots.count, Math.atan2(volley.aimY, volley.aimX)];
  Object.assign(game.ships[slot], { ammo: volley.ammo, aimX: Math.cos(angle), aimY: Math.sin(angle) });
  game.fireGun(trial.pilots.slots[slot], from.x, from.y, angle);
  if (shots.count === first && trial.eventTypes.every((type) => trial.events(type).count === 0)) return undefined;
  const [{ weapon }] = game.readout(slot).weapons;
  Object.assign(trial.events(fired).add(), { x: from.x, y: from.y, pilot: slot, weapon });
  return Array.from({ length: shots.count - first }, (_, index) => {
    const shot = first + index;
    return {
      from: { x: shots.x[shot], y: shots.y[shot] },
      vx: shots.vx[shot],
      vy: shots.vy[shot],
      radius: shots.radius[shot],
      weapon,
      owner: slot,
      life: shots.life[shot] * DT,
      reach: reachOf(game, shot),
    };
  });
}
