import type { Invariant, Pilot } from '@fourship/core/sim';
import { SHIP_RADIUS } from '../contract/index.ts';
import { thisWorld, type World } from './world.ts';

function findPilotFault(world: World, { slot, x, y, down }: Pilot): string | undefined {
  const { hp, ammo, xp } = world.ships[slot];
  const { due, banked, ranks } = world.hands[slot];
  if (Math.abs(x) > world.rules.width / 2 - SHIP_RADIUS || Math.abs(y) > world.rules.height / 2 - SHIP_RADIUS) {
    return `is outside the arena, at (${x}, ${y})`;
  }
  if (world.arena.isSolid(x, y, SHIP_RADIUS)) return `is in a solid, at (${x}, ${y})`;
  if (ammo < 0 || !Number.isInteger(ammo)) return `has ${ammo} rounds`;
  if (hp < 0 || down !== (hp === 0)) return `has ${hp} health while ${down ? 'down' : 'flying'}`;
  if (xp < 0 || banked < 0 || ranks < 0 || ranks > due) return 'has XP or cards that do not add up';
  return undefined;
}

const pilotsAreSound: Invariant = (context) => {
  for (const pilot of context.pilots.present) {
    const fault = findPilotFault(context.get(thisWorld), pilot);
    if (fault) return `P${pilot.slot + 1} ${fault}`;
  }
  return undefined;
};

const hordeIsSound: Invariant = (context) => {
  const { enemies, bosses, catalogue, rules } = context.get(thisWorld);
  let seen = 0;
  for (let row = 0; row < enemies.count; row++) {
    if (enemies.kind[row] >= catalogue.enemies.rows.length) return `enemy ${enemies.id[row]} is of no kind`;
    if (Math.abs(enemies.x[row]) * 2 > rules.width + 1 || Math.abs(enemies.y[row]) * 2 > rules.height + 1) {
      return `enemy ${enemies.id[row]} is outside the arena`;
    }
    seen += catalogue.isBoss[enemies.kind[row]];
  }
  return seen === bosses.count ? undefined : `the horde has ${seen} bosses, but ${bosses.count} are listed`;
};

const poolsAreSound: Invariant = (context) => {
  const { enemies, shots, hostileShots, hazards, gems, drops, decoys } = context.get(thisWorld);
  const pools = { enemies, shots, hostileShots, hazards, gems, drops, decoys };
  for (const [name, { count, capacity, id }] of Object.entries(pools)) {
    if (count < 0 || count > capacity) return `${name} has ${count} rows of ${capacity}`;
    const ids = id.slice(0, count).sort();
    if (ids.some((value, at) => value === 0 || value === ids[at + 1])) return `${name} has a missing or repeated id`;
  }
  return undefined;
};

export const survivalInvariants: readonly Invariant[] = [pilotsAreSound, hordeIsSound, poolsAreSound];
