import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_GHOST, type WeaponBehaviour } from '../../../contract/index.ts';
import { byte, ticks, times, units } from '../param-kinds.ts';
import { findCrowd, lob, toRadius, type WeaponKit } from './weapon-kit.ts';

const FLYING_RADIUS = 10;
const TICKS_BETWEEN_TUGS = 2;

/** Each tug draws an enemy `tug` units in. */
const WELL = { flightTicks: ticks(20), tug: units(4), tugsPerCrush: byte(12) };
const COLLAPSING = { ...WELL, blastDamage: times(5), push: units(50) };

function dragging({ flightTicks, tug, tugsPerCrush }: ParamsOf<typeof WELL>): Pick<WeaponBehaviour, 'fire' | 'steer'> {
  return {
    fire(field, weapon, pilot) {
      const target = findCrowd(field, pilot, weapon);
      const shot = target < 0 ? -1 : field.shoot(weapon, pilot.x, pilot.y, 0);
      if (shot < 0) return false;
      lob(field, shot, target, flightTicks);
      field.shots.life[shot] += flightTicks;
      field.shots.radius[shot] = FLYING_RADIUS;
      field.shots.pierce[shot] = PIERCE_GHOST;
      return true;
    },
    steer(field, weapon, shot) {
      const { shots } = field;
      const open = shots.age[shot] - flightTicks;
      if (open < 0 || open % TICKS_BETWEEN_TUGS !== 0) return;
      shots.vx[shot] = shots.vy[shot] = 0;
      shots.radius[shot] = toRadius(weapon.area);
      const x = shots.x[shot] | 0;
      const y = shots.y[shot] | 0;
      const { rows, count } = field.within(x, y, shots.radius[shot]);
      for (let at = 0; at < count; at++) {
        field.push(rows[at], x, y, -tug);
        if (open % (TICKS_BETWEEN_TUGS * tugsPerCrush) === 0) field.damage(rows[at], weapon.damage, weapon);
      }
    },
  };
}

export const well: WeaponKit = {
  rows: [
    {
      id: 'well',
      name: msg('Gravity well'),
      description: msg('Drags a crowd into a knot and crushes it.'),
      behaviour: 'well',
      element: 'void',
      roles: ['control'],
      form: 'well',
      price: 600,
      stats: { damage: 7, cooldown: 4.5, area: 90, range: 400, duration: 2.2 },
      levels: [
        { damage: 2, area: 10 },
        { damage: 2, duration: 0.6 },
        { damage: 3, cooldown: -0.7 },
        { damage: 4, area: 18 },
      ],
    },
    {
      id: 'singularity',
      name: msg('Singularity'),
      description: msg('The well collapses in a blast.'),
      behaviour: 'collapsing-well',
      element: 'void',
      roles: ['control'],
      form: 'well',
      evolves: { weapon: 'well', passive: 'tractor' },
      stats: { damage: 25, cooldown: 3.6, area: 135, range: 420, duration: 2.6 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('well', WELL, dragging),
    defineBehaviour('collapsing-well', COLLAPSING, (params) => ({
      ...dragging(params),
      end(field, weapon, shot) {
        const { x, y } = field.shots;
        field.blast(x[shot], y[shot], weapon.area, weapon.damage * params.blastDamage, weapon, params.push);
      },
    })),
  ],
};
