import { atan2 } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_ALL } from '@fourship/plugin-survival/contract';
import { logSweep } from '../events.ts';
import { radians, share, size, units } from '../param-kinds.ts';
import { cutArc, stopHostileShots } from '../reach.ts';
import { launch, offset, type Hooks, type WeaponKit } from './weapon-kit.ts';

const SWING = { span: radians(1.7), push: units(14) };
const WAVE = { ...SWING, waveShare: share(0.6), waveRadius: size(34), gap: radians(0.4) };

function swinging({ span, push }: ParamsOf<typeof SWING>): Hooks<'fire'> {
  return {
    fire(field, weapon, { slot, x, y }) {
      const { aimX, aimY } = field.ships[slot];
      const sweep = { pilot: slot, x, y, radius: weapon.area, angle: atan2(aimY, aimX), span };
      logSweep(field, sweep);
      cutArc(field, weapon, sweep, weapon.damage, push);
      stopHostileShots(field, sweep, sweep.radius, sweep);
      return true;
    },
  };
}

export const sabre: WeaponKit = {
  rows: [
    {
      id: 'sabre',
      name: msg('Sabre'),
      description: msg('A short, wide slash where you aim. It cuts down hostile shots too.'),
      behaviour: 'slash',
      element: 'none',
      aimed: true,
      roles: ['damage', 'defence'],
      worksWith: ['lens', 'taurus', 'bastion'],
      stats: { damage: 11, cooldown: 0.6, area: 140, range: 140, magazine: 6 },
      levels: [{ damage: 5 }, { area: 25, range: 25, magazine: 2 }, { damage: 6 }, { damage: 8, cooldown: -0.1 }],
    },
    {
      id: 'sunderer',
      name: msg('Sunderer'),
      description: msg('Each slash flies on as a wave.'),
      behaviour: 'wave-slash',
      element: 'shock',
      form: 'missile',
      aimed: true,
      roles: ['damage', 'defence'],
      evolves: { weapon: 'sabre', passive: 'overcharger' },
      stats: { damage: 48, cooldown: 0.45, count: 1, area: 180, range: 380, speed: 620, duration: 0.7, magazine: 10 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('slash', SWING, swinging),
    defineBehaviour('wave-slash', WAVE, (params) => {
      const slash = swinging(params);
      return {
        fire(field, weapon, pilot) {
          const { aimX, aimY } = field.ships[pilot.slot];
          for (let wave = 0; wave < weapon.count; wave++) {
            const angle = atan2(aimY, aimX) + offset(wave, weapon.count, params.gap);
            const shot = launch(field, weapon, pilot, angle, params.waveRadius, PIERCE_ALL);
            if (shot >= 0) field.shots.damage[shot] = Math.round(weapon.damage * params.waveShare);
          }
          return slash.fire(field, weapon, pilot);
        },
      };
    }),
  ],
};
