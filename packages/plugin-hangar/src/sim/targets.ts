import { clamp, cos, sin, TAU, type Invariant, type Point } from '@fourship/core/sim';
import { enemyKinds, type EnemyRow, type Field } from '@fourship/plugin-survival/contract';

/** It gives no XP, so that no level-up comes before its lesson. */
export const target: EnemyRow = {
  id: 'training-target',
  name: 'Training target',
  description: 'Slow, frail and all but harmless.',
  look: { like: 'mote' },
  behaviour: 'chase',
  hp: 6,
  speed: 70,
  radius: 15,
  damage: 1,
  xp: 0,
};

/** It lasts long enough to be seen turning towards a decoy. */
export const hunter: EnemyRow = {
  ...target,
  id: 'training-hunter',
  name: 'Training hunter',
  description: 'Tough, and all but harmless.',
  look: { like: 'dart' },
  hp: 150,
  speed: 120,
};

const WALL_GAP = 60;

/** A place `distance` from the pilot, `turns` round from their right, and inside the arena. */
export function placeNear({ context, rules }: Field, distance: number, turns: number): Point {
  const { x, y } = context.pilots.present[0];
  return {
    x: clamp(x + cos(turns * TAU) * distance, WALL_GAP - rules.width / 2, rules.width / 2 - WALL_GAP),
    y: clamp(y + sin(turns * TAU) * distance, WALL_GAP - rules.height / 2, rules.height / 2 - WALL_GAP),
  };
}

/** Brings in one more of a kind, from anywhere around the pilot, until the field holds `count` enemies. */
export function keepComing(arena: Field, kind: EnemyRow, count: number): void {
  if (arena.enemies.count >= count) return;
  const { x, y } = placeNear(arena, 420, arena.random.next());
  arena.spawn(kind.id, x, y);
}

/** The lessons wait for these to be shot. */
export const hasTargets: Invariant = ({ content }) => {
  const missing = [target, hunter].find(({ id }) => !content(enemyKinds).some((row) => row.id === id));
  return missing && `Its lessons need the enemy "${missing.id}".`;
};
