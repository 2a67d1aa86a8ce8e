import { DT } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { Trace } from '@fourship/plugin-survival/contract';
import { ticks, times, units } from '../param-kinds.ts';
import { angleTo } from '../reach.ts';
import { heldBy, launchAt, type Hooks, type WeaponKit } from './weapon-kit.ts';

/** The thrown enemy takes `landing` times the damage as it lands. Those in its way are knocked `scatter` units aside. */
const THROW = { bowlTicks: ticks(6), landing: times(3), scatter: units(22) };

/** Scratch: the enemies that this volley has seized. */
const seized: number[] = [];
const isSeized = (enemy: number): boolean => seized.includes(enemy);

function hurling({ bowlTicks, landing, scatter }: ParamsOf<typeof THROW>): Hooks<'fire' | 'steer' | 'end'> {
  return {
    fire(field, weapon, { x, y }) {
      seized.length = 0;
      while (seized.length < weapon.count) {
        const enemy = field.nearest(x, y, weapon.range, isSeized);
        if (enemy < 0) break;
        seized.push(enemy);
        const place = { x: field.enemies.x[enemy], y: field.enemies.y[enemy] };
        field.trace(weapon, Trace.arc, x, y, place.x, place.y, 2);
        launchAt(field, weapon, place, angleTo(field, x, y, enemy), enemy, weapon.area);
      }
      return seized.length > 0;
    },
    steer(field, weapon, shot) {
      const { shots, enemies } = field;
      const held = heldBy(field, shot);
      if (held >= 0) {
        // The claw goes where its catch does, so it stops at a solid, and stays on a boss.
        shots.x[shot] = enemies.x[held];
        shots.y[shot] = enemies.y[held];
        field.push(held, shots.x[shot] - shots.vx[shot], shots.y[shot] - shots.vy[shot], weapon.speed * DT);
      }
      if (shots.age[shot] % bowlTicks !== 0) return;
      const { rows, count } = field.within(shots.x[shot], shots.y[shot], weapon.area);
      for (let at = 0; at < count; at++) {
        if (rows[at] === held) continue;
        field.damage(rows[at], weapon.damage, weapon);
        field.push(rows[at], shots.x[shot], shots.y[shot], scatter);
      }
    },
    end(field, weapon, shot) {
      const held = heldBy(field, shot);
      if (held >= 0) field.damage(held, weapon.damage * landing, weapon);
    },
  };
}

export const grapple: WeaponKit = {
  rows: [
    {
      id: 'grapple',
      name: msg('Grapple'),
      description: msg('Seizes the nearest enemy, and hurls it through those behind.'),
      behaviour: 'hurl',
      element: 'void',
      form: 'blade',
      price: 550,
      roles: ['control', 'damage'],
      worksWith: ['well', 'lens'],
      stats: { damage: 16, cooldown: 1.2, count: 1, area: 24, range: 230, speed: 520, duration: 0.6 },
      levels: [{ damage: 6 }, { count: 1 }, { damage: 8, area: 4 }, { damage: 8, range: 30 }],
    },
    {
      id: 'trebuchet',
      name: msg('Trebuchet'),
      description: msg('Whatever is hurled lands in a blast.'),
      behaviour: 'crashing-hurl',
      element: 'void',
      form: 'blade',
      roles: ['control', 'damage'],
      evolves: { weapon: 'grapple', passive: 'lens' },
      stats: { damage: 42, cooldown: 1.2, count: 3, area: 28, range: 260, speed: 520, duration: 0.5 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('hurl', THROW, hurling),
    defineBehaviour('crashing-hurl', { ...THROW, blastReach: times(3) }, (params) => {
      const hurl = hurling(params);
      return {
        ...hurl,
        end(field, weapon, shot) {
          hurl.end(field, weapon, shot);
          field.blast(field.shots.x[shot], field.shots.y[shot], weapon.area * params.blastReach, weapon.damage, weapon);
        },
      };
    }),
  ],
};
