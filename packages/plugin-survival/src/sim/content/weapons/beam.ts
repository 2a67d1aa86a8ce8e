import { cos, DT, sin, TAU, type Pilot } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { Trace, type Armament, type Field } from '../../../contract/index.ts';
import { radians } from '../param-kinds.ts';
import { angleTo, damageAll, type WeaponKit } from './weapon-kit.ts';

/** Shows a beam, or burns all that is in it. */
function shine(field: Field, weapon: Armament, { x, y }: Pilot, angle: number, burning: boolean): void {
  const x2 = (x + cos(angle) * weapon.range) | 0;
  const y2 = (y + sin(angle) * weapon.range) | 0;
  if (burning) damageAll(field, field.along(x | 0, y | 0, x2, y2, weapon.area), weapon);
  else field.trace(weapon, Trace.beam, x | 0, y | 0, x2, y2, weapon.area);
}

function shineAtNearest(field: Field, weapon: Armament, pilot: Pilot, burning: boolean): boolean {
  const target = field.nearest(pilot.x, pilot.y, weapon.range);
  if (target >= 0) shine(field, weapon, pilot, angleTo(field, pilot, target), burning);
  return target >= 0;
}

/** `spin` is in radians a second. */
function shineWheel(field: Field, weapon: Armament, pilot: Pilot, spin: number, burning: boolean): boolean {
  const turn = field.context.time * DT * spin;
  for (let spoke = 0; spoke < weapon.count; spoke++)
    shine(field, weapon, pilot, turn + (spoke * TAU) / weapon.count, burning);
  shineAtNearest(field, weapon, pilot, burning);
  return true;
}

export const beam: WeaponKit = {
  rows: [
    {
      id: 'beam',
      name: msg('Ember beam'),
      description: msg('A steady beam burns the nearest enemy and all behind it.'),
      behaviour: 'beam',
      element: 'fire',
      roles: ['damage'],
      stats: { damage: 5, cooldown: 0.2, area: 5, range: 230 },
      levels: [
        { damage: 2, range: 20 },
        { damage: 2, area: 3 },
        { damage: 3, range: 40 },
        { damage: 4, area: 3 },
      ],
    },
    {
      id: 'sunspear',
      name: msg('Sunspear'),
      description: msg('Three more beams wheel about the ship.'),
      behaviour: 'beam-wheel',
      element: 'fire',
      roles: ['damage'],
      evolves: { weapon: 'beam', passive: 'lens' },
      stats: { damage: 20, cooldown: 0.2, count: 3, area: 11, range: 300 },
      levels: [],
    },
  ],
  behaviours: [
    {
      id: 'beam',
      fire: (field, weapon, pilot) => shineAtNearest(field, weapon, pilot, true),
      sustain: (field, weapon, pilot) => void shineAtNearest(field, weapon, pilot, false),
    },
    defineBehaviour('beam-wheel', { spin: radians(1.1) }, ({ spin }) => ({
      fire: (field, weapon, pilot) => shineWheel(field, weapon, pilot, spin, true),
      sustain: (field, weapon, pilot) => void shineWheel(field, weapon, pilot, spin, false),
    })),
  ],
};
