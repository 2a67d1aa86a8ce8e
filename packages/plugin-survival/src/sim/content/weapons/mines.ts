import { atan2, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_GHOST, type WeaponBehaviour } from '../../../contract/index.ts';
import { byte, count, radians, share, ticks, times } from '../param-kinds.ts';
import { fanned, type WeaponKit } from './weapon-kit.ts';

/** A mine keeps `glide` of its speed from one tick to the next. */
const MINE = { gap: radians(1), triggerRadius: byte(18), glide: share(0.92) };

/** A bomblet has `bombletShare` of its mine's damage and area. */
const CLUSTER = {
  ...MINE,
  bomblets: count(4),
  bombletPace: times(2),
  bombletTicks: ticks(26),
  bombletShare: times(0.6),
};

function laying({ gap, triggerRadius, glide }: ParamsOf<typeof MINE>): Pick<WeaponBehaviour, 'fire' | 'steer'> {
  return {
    fire(field, weapon, pilot) {
      const { headingX, headingY } = field.ships[pilot.slot];
      const astern = atan2(-headingY, -headingX);
      for (let mine = 0; mine < weapon.count; mine++) {
        const shot = field.shoot(weapon, pilot.x, pilot.y, fanned(astern, mine, weapon.count, gap));
        if (shot < 0) break;
        field.shots.radius[shot] = triggerRadius;
        field.shots.blast[shot] = weapon.area;
      }
      return true;
    },
    steer({ shots }, _weapon, shot) {
      shots.vx[shot] *= glide;
      shots.vy[shot] *= glide;
    },
  };
}

const cluster: WeaponBehaviour = defineBehaviour('cluster-mine', CLUSTER, (params) => ({
  ...laying(params),
  hit(field, weapon, mine) {
    const { shots } = field;
    const first = field.random.next() * TAU;
    for (let bomblet = 0; bomblet < params.bomblets; bomblet++) {
      const shot = field.shoot(weapon, shots.x[mine], shots.y[mine], first + (bomblet * TAU) / params.bomblets);
      if (shot < 0) break;
      shots.vx[shot] *= params.bombletPace;
      shots.vy[shot] *= params.bombletPace;
      shots.radius[shot] = params.triggerRadius / 2;
      shots.pierce[shot] = PIERCE_GHOST;
      shots.life[shot] = params.bombletTicks;
    }
  },
  end(field, weapon, shot) {
    const { x, y, pierce } = field.shots;
    if (pierce[shot] !== PIERCE_GHOST) return;
    field.blast(x[shot], y[shot], weapon.area * params.bombletShare, weapon.damage * params.bombletShare, weapon);
  },
}));

export const mines: WeaponKit = {
  rows: [
    {
      id: 'mines',
      name: msg('Mines'),
      description: msg('Leaves mines behind for whatever is chasing you.'),
      behaviour: 'mine',
      element: 'fire',
      roles: ['damage', 'control'],
      form: 'mine',
      stats: { damage: 26, cooldown: 1.5, count: 1, area: 66, speed: 300, duration: 9 },
      levels: [{ damage: 10, area: 8 }, { count: 1 }, { damage: 14, cooldown: -0.2 }, { damage: 16, area: 12 }],
    },
    {
      id: 'cluster-mines',
      name: msg('Cluster mines'),
      description: msg('Each mine throws out a ring of bomblets.'),
      behaviour: 'cluster-mine',
      element: 'fire',
      roles: ['damage', 'control'],
      form: 'mine',
      evolves: { weapon: 'mines', passive: 'plating' },
      stats: { damage: 72, cooldown: 1.3, count: 2, area: 88, speed: 300, duration: 9 },
      levels: [],
    },
  ],
  behaviours: [defineBehaviour('mine', MINE, laying), cluster],
};
