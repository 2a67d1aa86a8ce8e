import { cos, sin, TAU, type Schema } from '@fourship/core/sim';
import { Act, type Actor, type Field } from '@fourship/plugin-survival/contract';
import { pace } from '../enemies/manoeuvres.ts';
import { ticks, times, units } from '../param-kinds.ts';

/** Every boss attacks from within `range`, once a beat, and beyond that only hurries. The beats are by phase. */
export interface Routine {
  readonly range: number;
  readonly catchUp: number;
  readonly beatTicks: readonly number[];
}

export function routineParams(beatTicks: readonly number[]): {
  readonly [Name in keyof Routine]: Schema<Routine[Name]>;
} {
  return { range: units(620), catchUp: times(2.4), beatTicks: ticks(beatTicks) };
}

/** A boss's place in its lists by phase. A row may have more phases than they have. */
export function phaseOf({ phase }: Actor): number {
  return Math.min(phase, 2);
}

/** The number of the beat that falls on this tick, counted from its last change of mode; or −1. */
export function beatOf(actor: Actor, { range, catchUp, beatTicks }: Routine): number {
  if (actor.distance > range) {
    pace(actor, catchUp);
    return -1;
  }
  const period = beatTicks[phaseOf(actor)];
  return actor.timer % period === period - 1 ? Math.floor(actor.timer / period) : -1;
}

/** Releases a boss's young in a ring about it. */
export function release(field: Field, actor: Actor, count: number): void {
  const { spawns, radius } = actor.kind;
  if (spawns === undefined || count === 0) return;
  for (let young = 0; young < count; young++) {
    field.spawn(spawns, actor.x + cos((young * TAU) / count) * radius, actor.y + sin((young * TAU) / count) * radius);
  }
  field.announce(actor, Act.hatch);
}
