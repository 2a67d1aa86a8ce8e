import { cos, DT, sin, TAU, type Pilot } from '@fourship/core/sim';
import { Trace, type Armament, type Field } from '../../../contract/index.ts';
import { angleTo, damageAll, type WeaponKit } from './weapon-kit.ts';

/** Radians a second. */
const WHEEL_SPEED = 1.1;

/** Shows a beam, or burns all that is in it. */
function cast(field: Field, weapon: Armament, { x, y }: Pilot, angle: number, burning: boolean): void {
  const x2 = (x + cos(angle) * weapon.range) | 0;
  const y2 = (y + sin(angle) * weapon.range) | 0;
  if (burning) damageAll(field, field.along(x | 0, y | 0, x2, y2, weapon.area), weapon);
  else field.trace(weapon, Trace.beam, x | 0, y | 0, x2, y2, weapon.area);
}

function castAtNearest(field: Field, weapon: Armament, pilot: Pilot, burning: boolean): boolean {
  const target = field.nearest(pilot.x, pilot.y, weapon.range);
  if (target >= 0) cast(field, weapon, pilot, angleTo(field, pilot, target), burning);
  return target >= 0;
}

function castWheel(field: Field, weapon: Armament, pilot: Pilot, burning: boolean): boolean {
  const turn = field.context.time * DT * WHEEL_SPEED;
  for (let spoke = 0; spoke < weapon.count; spoke++)
    cast(field, weapon, pilot, turn + (spoke * TAU) / weapon.count, burning);
  castAtNearest(field, weapon, pilot, burning);
  return true;
}

export const beam: WeaponKit = {
  rows: [
    {
      id: 'beam',
      name: 'Ember beam',
      description: 'A steady beam burns the nearest enemy and all behind it.',
      behaviour: 'beam',
      element: 'fire',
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
      name: 'Sunspear',
      description: 'Three more beams wheel about the ship.',
      behaviour: 'beam-wheel',
      element: 'fire',
      evolves: { weapon: 'beam', passive: 'lens' },
      stats: { damage: 20, cooldown: 0.2, count: 3, area: 11, range: 300 },
      levels: [],
    },
  ],
  behaviours: [
    {
      id: 'beam',
      fire: (field, weapon, pilot) => castAtNearest(field, weapon, pilot, true),
      sustain: (field, weapon, pilot) => void castAtNearest(field, weapon, pilot, false),
    },
    {
      id: 'beam-wheel',
      fire: (field, weapon, pilot) => castWheel(field, weapon, pilot, true),
      sustain: (field, weapon, pilot) => void castWheel(field, weapon, pilot, false),
    },
  ],
};
