import { atan2, sin } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { few, radians, share, size } from '../param-kinds.ts';
import { breech, launch, offset, type Hooks, type WeaponKit } from './weapon-kit.ts';

/** An emptying magazine adds up to `spinUp` streams. */
const STREAM = { spinUp: few(2), gap: radians(0.07), weave: radians(0.03), radius: size(3) };

function streaming({ spinUp, gap, weave, radius }: ParamsOf<typeof STREAM>): Hooks<'fire'> {
  return {
    fire(field, weapon, pilot) {
      const { aimX, aimY, ammo } = field.ships[pilot.slot];
      const spent = 1 - Math.max(1, ammo) / Math.max(1, weapon.magazine);
      const streams = weapon.count + Math.floor(spent * (spinUp + 1));
      const aim = atan2(aimY, aimX) + sin(field.context.time) * weave;
      for (let bolt = 0; bolt < streams; bolt++)
        launch(field, weapon, breech(pilot, aim, weapon), aim + offset(bolt, streams, gap), radius);
      return true;
    },
  };
}

export const repeater: WeaponKit = {
  rows: [
    {
      id: 'repeater',
      name: msg('Repeater'),
      description: msg('A stream of needles where you aim, which widens as the magazine empties.'),
      behaviour: 'spin-up',
      element: 'none',
      aimed: true,
      roles: ['damage'],
      worksWith: ['multiplexer', 'anvil'],
      stats: { damage: 4, cooldown: 0.12, count: 1, range: 420, speed: 880, duration: 0.5, magazine: 30 },
      levels: [{ damage: 3 }, { pierce: 1, magazine: 6 }, { damage: 4 }, { count: 1, damage: 4, magazine: 6 }],
    },
    {
      id: 'hailstorm',
      name: msg('Hailstorm'),
      description: msg('Kills feed the last of the magazine, so the widest stream goes on and on.'),
      behaviour: 'belt-fed',
      element: 'frost',
      aimed: true,
      roles: ['damage'],
      evolves: { weapon: 'repeater', passive: 'capacitor' },
      stats: { damage: 27, cooldown: 0.11, count: 2, range: 440, speed: 900, duration: 0.52, pierce: 2, magazine: 42 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('spin-up', STREAM, streaming),
    defineBehaviour('belt-fed', { ...STREAM, fedBelow: share(0.25) }, (params) => ({
      ...streaming(params),
      hit({ ships, enemies }, weapon, _shot, enemy) {
        const ship = ships[weapon.owner];
        if (enemies.hp[enemy] <= 0 && ship.reloadLeft === 0 && ship.ammo < weapon.magazine * params.fedBelow)
          ship.ammo++;
      },
    })),
  ],
};
