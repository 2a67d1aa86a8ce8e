import { clamp } from '@fourship/core/sim';
import { FROZEN_ABOVE, Mode } from '../../contract/index.ts';
import { keepEnemyClear } from '../solids.ts';
import type { World } from '../world.ts';
import { checkStep } from './bend-steps.ts';
import { fullHealth } from './spawn-enemy.ts';

/** A dead enemy's `mark` is the slot of its killer, or this. */
export const NO_KILLER = 255;

export function dismiss({ enemies }: World, enemy: number): void {
  if (enemies.hp[enemy] <= 0) return;
  enemies.hp[enemy] = 0;
  enemies.mark[enemy] = NO_KILLER;
}

/** An enemy that is winding up or attacking holds to its telegraph: nothing shoves it. */
export function isCommitted(mode: number): boolean {
  return mode === Mode.windingUp || mode === Mode.attacking;
}

/** An elite gives half as far. */
export function push(world: World, enemy: number, fromX: number, fromY: number, distance: number): void {
  const { enemies, catalogue, rules } = world;
  if (catalogue.isBoss[enemies.kind[enemy]] || isCommitted(enemies.mode[enemy])) return;
  const dx = enemies.x[enemy] - fromX;
  const dy = enemies.y[enemy] - fromY;
  const scale = Math.max(
    -1,
    (enemies.elite[enemy] ? distance / 2 : distance) / Math.max(1, Math.sqrt(dx * dx + dy * dy)),
  );
  const x = enemies.x[enemy];
  const y = enemies.y[enemy];
  const step = world.arena.open ? scale : scale * world.arena.reach(x, y, x + dx * scale, y + dy * scale);
  enemies.x[enemy] = Math.max(-rules.width / 2, Math.min(rules.width / 2, x + dx * step));
  enemies.y[enemy] = Math.max(-rules.height / 2, Math.min(rules.height / 2, y + dy * step));
  if (world.arena.open) return;
  keepEnemyClear(world, enemy);
  checkStep(world, enemy);
}

export function chill({ enemies, catalogue }: World, enemy: number, ticks: number, frozen: boolean): void {
  const freezes = frozen && !catalogue.isBoss[enemies.kind[enemy]];
  const cold = clamp(ticks, 0, FROZEN_ABOVE) + (freezes ? FROZEN_ABOVE : 0);
  if (cold > enemies.chill[enemy]) enemies.chill[enemy] = cold;
  if (!freezes) return;
  enemies.stepX[enemy] = enemies.stepY[enemy] = 0;
  if (!isCommitted(enemies.mode[enemy])) return;
  // Its telegraph would be long gone by the thaw, so it must start again.
  enemies.mode[enemy] = Mode.roaming;
  enemies.timer[enemy] = 0;
}

export function mend(world: World, enemy: number, share: number): void {
  const { hp, kind, elite } = world.enemies;
  if (hp[enemy] <= 0 || world.catalogue.isBoss[kind[enemy]]) return;
  const full = fullHealth(world, kind[enemy], elite[enemy] === 1);
  if (hp[enemy] < full) hp[enemy] = Math.min(full, Math.round(hp[enemy] + full * share));
}
