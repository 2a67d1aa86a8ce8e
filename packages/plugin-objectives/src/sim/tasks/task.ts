import { cos, hypot, isLive, sin, TAU, type Pilot, type Point } from '@fourship/core/sim';
import { paramKind, type Behaviour, type ParamKind, type Ways } from '@fourship/kit/sim';
import type { Field } from '@fourship/plugin-survival/contract';
import { chance, type Quest } from '../state.ts';

/** What a task works with. */
export interface Scene {
  readonly field: Field;
  readonly quest: Quest;
  readonly ways: Ways;
}

/** What an objective asks of the crew. It is done when its progress reaches 1. */
export interface Task extends Behaviour {
  /** How near a pilot must be to take part. */
  readonly radius: number;
  /** Called once its first place has been chosen. */
  readonly begin?: (scene: Scene) => void;
  readonly advance: (scene: Scene) => void;
  /** Called when its time has run out. */
  readonly abandon?: (scene: Scene) => void;
  /** Where a bot should be. The first place, when left out. */
  readonly postOf?: (scene: Scene, pilot: Readonly<Pilot>) => Point;
}

export const units: ParamKind = paramKind(20, 2000);
export const seconds: ParamKind = paramKind(0.1, 120);
export const times: ParamKind = paramKind(0, 10);

export const isWithin = (a: Readonly<Point>, x: number, y: number, radius: number): boolean =>
  hypot(a.x - x, a.y - y) <= radius;

/** Pilots who are not parked, downed ones too; at least 1. */
export function crewSize({ context }: Field): number {
  let size = 0;
  for (const { parked } of context.pilots.present) if (!parked) size++;
  return Math.max(1, size);
}

/** The pace of work in a circle: 1 with the whole crew in it, 0 with nobody, and over a half with anybody. */
export function effortAt(field: Field, x: number, y: number, radius: number): number {
  let there = 0;
  for (const pilot of field.context.pilots.present) if (isLive(pilot) && isWithin(pilot, x, y, radius)) there++;
  return there === 0 ? 0 : 0.5 + (0.5 * there) / crewSize(field);
}

const TRIES = 12;

/** Room for a ship to sit at a place. */
export const CLEARANCE = 48;

/** Places keep this far from the arena's edge. */
const MARGIN = 220;

/** A clear place about `distance` from another, in the direction that the edge, the solids and harmful ground disturb least. */
export function placeFrom({ arena, context }: Field, from: Readonly<Point>, distance: number): Point {
  const first = context.state(chance).next() * TAU;
  let best = { x: 0, y: 0 };
  let least = Infinity;
  for (let turn = 0; turn < TRIES && least > 0; turn++) {
    const angle = first + (turn * TAU) / TRIES;
    const wanted = { x: from.x + cos(angle) * distance, y: from.y + sin(angle) * distance };
    const place = { ...wanted };
    arena.keepClear(place, CLEARANCE);
    const nearEdge = Math.max(
      0,
      Math.abs(wanted.x) + MARGIN - arena.width / 2,
      Math.abs(wanted.y) + MARGIN - arena.height / 2,
    );
    const fault =
      hypot(place.x - wanted.x, place.y - wanted.y) +
      nearEdge +
      (arena.isHarmful?.(place.x, place.y, MARGIN) ? distance : 0);
    if (fault < least) [best, least] = [place, fault];
  }
  return best;
}
