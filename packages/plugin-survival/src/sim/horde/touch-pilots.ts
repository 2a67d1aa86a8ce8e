import { FROZEN_ABOVE, Mode, SHIP_RADIUS } from '../../contract/index.ts';
import { canBeHit, harm } from '../pilots/health.ts';
import type { World } from '../world.ts';
import { touchDamage } from './attack.ts';

/** A pilot takes one hit from the worst of whatever touches them. A frozen enemy is harmless. */
export function touchPilots(world: World): void {
  const { enemies, field } = world;
  const { chargeDamage } = world.mechanics.horde;
  for (const pilot of world.context.pilots.present) {
    if (!canBeHit(world, pilot)) continue;
    const { rows, count } = field.within(pilot.x, pilot.y, SHIP_RADIUS);
    let worst = 0;
    let cause = 0;
    for (let at = 0; at < count; at++) {
      const enemy = rows[at];
      if (enemies.chill[enemy] > FROZEN_ABOVE) continue;
      const damage = touchDamage(world, enemy) * (enemies.mode[enemy] === Mode.attacking ? chargeDamage : 1);
      if (damage <= worst) continue;
      worst = damage;
      cause = enemies.kind[enemy];
    }
    if (worst > 0) harm(world, pilot, worst, false, cause);
  }
}
