import { hypot, TICKS_PER_SECOND } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import type { Armament, Field, Found } from '@fourship/plugin-survival/contract';
import { few, ticks, times } from '../param-kinds.ts';
import { angleTo } from '../reach.ts';
import { heldBy, launchAt, takeHold, type Hooks, type WeaponKit } from './weapon-kit.ts';

const RADIUS = 9;

/** It bursts with `burst` times the damage of one bite. */
const DRILL = { biteTicks: ticks(15), burst: times(2) };

/** Takes the enemy with the most health out of a list, and gives its row, or −1. */
function takeToughest({ enemies: { hp } }: Field, { rows, count }: Found): number {
  let best = -1;
  for (let at = 0; at < count; at++) if (rows[at] >= 0 && (best < 0 || hp[rows[at]] > hp[rows[best]])) best = at;
  if (best < 0) return -1;
  const enemy = rows[best];
  rows[best] = -1;
  return enemy;
}

function drilling({ biteTicks, burst }: ParamsOf<typeof DRILL>, moves: number): Hooks<'fire' | 'steer' | 'end'> {
  function explode(field: Field, weapon: Armament, shot: number): void {
    field.blast(field.shots.x[shot], field.shots.y[shot], weapon.area, weapon.damage * burst, weapon);
  }

  /** A drill touches nothing, so its `blooded` is free to count its moves. */
  function moveOn(field: Field, weapon: Armament, shot: number): void {
    const { x, y, blooded, life } = field.shots;
    if (blooded[shot]++ >= moves) return void (life[shot] = 0);
    explode(field, weapon, shot);
    const next = takeToughest(field, field.within(x[shot], y[shot], weapon.range / 2));
    if (next < 0) life[shot] = 0;
    else takeHold(field, shot, next);
  }

  return {
    fire(field, weapon, pilot) {
      const found = field.within(pilot.x, pilot.y, weapon.range);
      let host = -1;
      for (let drill = 0; drill < weapon.count && found.count > 0; drill++) {
        const next = takeToughest(field, found);
        if (next >= 0) host = next;
        launchAt(field, weapon, pilot, angleTo(field, pilot.x, pilot.y, host), host, RADIUS);
      }
      return host >= 0;
    },
    steer(field, weapon, shot) {
      const { shots, enemies } = field;
      const host = heldBy(field, shot);
      if (host < 0) return moveOn(field, weapon, shot);
      const dx = enemies.x[host] - shots.x[shot];
      const dy = enemies.y[host] - shots.y[shot];
      const distance = hypot(dx, dy);
      const pace = Math.min(TICKS_PER_SECOND, weapon.speed / Math.max(1, distance));
      shots.vx[shot] = dx * pace;
      shots.vy[shot] = dy * pace;
      if (distance <= field.radiusOf(host) && shots.age[shot] % biteTicks === 0)
        field.damage(host, weapon.damage, weapon);
    },
    end: explode,
  };
}

export const auger: WeaponKit = {
  rows: [
    {
      id: 'auger',
      name: msg('Auger'),
      description: msg('Latches on to the toughest enemy in range, drills into it, and bursts.'),
      behaviour: 'drill',
      element: 'fire',
      form: 'mine',
      price: 400,
      roles: ['damage'],
      worksWith: ['frost', 'overcharger'],
      stats: { damage: 11, cooldown: 1.5, count: 1, area: 64, range: 380, speed: 620, duration: 2.5 },
      levels: [{ damage: 3 }, { count: 1 }, { damage: 3, duration: 0.3 }, { damage: 4, range: 40 }],
    },
    {
      id: 'deep-borer',
      name: msg('Deep borer'),
      description: msg('When its host dies, the drill bursts and moves on to another.'),
      behaviour: 'roving-drill',
      element: 'fire',
      form: 'mine',
      roles: ['damage'],
      evolves: { weapon: 'auger', passive: 'drone-bay' },
      stats: { damage: 36, cooldown: 1.7, count: 2, area: 74, range: 400, speed: 680, duration: 3 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('drill', DRILL, (params) => drilling(params, 0)),
    defineBehaviour('roving-drill', { ...DRILL, moves: few(2) }, (params) => drilling(params, params.moves)),
  ],
};
