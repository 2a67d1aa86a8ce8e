import { atan2, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { radians, size, units } from '../param-kinds.ts';
import { launch, offset, type Hooks, type WeaponKit } from './weapon-kit.ts';

/** The cannon on one side stand `apart` along the keel, and fan out by `gap`. */
const BATTERY = { apart: units(20), gap: radians(0.09), radius: size(7) };

function firing({ apart, gap, radius }: ParamsOf<typeof BATTERY>): Hooks<'fire'> {
  return {
    fire(field, weapon, { slot, x, y }) {
      if (field.nearest(x, y, weapon.range) < 0) return false;
      const { headingX, headingY } = field.ships[slot];
      for (let cannon = 0; cannon < weapon.count; cannon++) {
        const along = offset(cannon, weapon.count, apart);
        const port = { x: x + headingX * along, y: y + headingY * along };
        const aside = TAU / 4 - offset(cannon, weapon.count, gap);
        launch(field, weapon, port, atan2(headingY, headingX) + aside, radius);
        launch(field, weapon, port, atan2(headingY, headingX) - aside, radius);
      }
      return true;
    },
  };
}

export const broadside: WeaponKit = {
  rows: [
    {
      id: 'broadside',
      name: msg('Broadside'),
      description: msg('Cannon fire from both flanks. Fly along the crowd, and not at it.'),
      behaviour: 'broadside',
      element: 'fire',
      form: 'missile',
      roles: ['damage'],
      worksWith: ['multiplexer', 'janus'],
      stats: { damage: 17, cooldown: 1.4, count: 3, range: 340, speed: 520, duration: 0.65, pierce: 1 },
      levels: [{ damage: 7 }, { count: 1, pierce: 1 }, { damage: 9, cooldown: -0.2 }, { damage: 9, count: 1 }],
    },
    {
      id: 'man-of-war',
      name: msg('Man-of-war'),
      description: msg('Every cannonball explodes where it stops.'),
      behaviour: 'shell-broadside',
      element: 'fire',
      form: 'missile',
      roles: ['damage'],
      evolves: { weapon: 'broadside', passive: 'plating' },
      stats: { damage: 56, cooldown: 1.2, count: 5, area: 48, range: 340, speed: 520, duration: 0.6, pierce: 3 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('broadside', BATTERY, firing),
    defineBehaviour('shell-broadside', BATTERY, (params) => ({
      ...firing(params),
      end: (field, weapon, shot) =>
        field.blast(field.shots.x[shot], field.shots.y[shot], weapon.area, weapon.damage, weapon),
    })),
  ],
};
