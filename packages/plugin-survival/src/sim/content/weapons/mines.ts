import { atan2, TAU, type Pilot } from '@fourship/core/sim';
import { PIERCE_GHOST, type Armament, type Field } from '../../../contract/index.ts';
import { fanned, type WeaponKit } from './weapon-kit.ts';

const TRIGGER_RADIUS = 18;
const DRAG = 0.92;
const BOMBLETS = 4;
const BOMBLET_TICKS = 26;
const BOMBLET_SHARE = 0.6;

function fire(field: Field, weapon: Armament, pilot: Pilot): boolean {
  const { headingX, headingY } = field.ships[pilot.slot];
  for (let mine = 0; mine < weapon.count; mine++) {
    const shot = field.shoot(weapon, pilot.x, pilot.y, fanned(atan2(-headingY, -headingX), mine, weapon.count, 1));
    if (shot < 0) break;
    field.shots.radius[shot] = TRIGGER_RADIUS;
    field.shots.blast[shot] = weapon.area;
  }
  return true;
}

function steer({ shots }: Field, _weapon: Armament, shot: number): void {
  shots.vx[shot] *= DRAG;
  shots.vy[shot] *= DRAG;
}

function scatterBomblets(field: Field, weapon: Armament, mine: number): void {
  const { shots } = field;
  const first = field.random.next() * TAU;
  for (let bomblet = 0; bomblet < BOMBLETS; bomblet++) {
    const shot = field.shoot(weapon, shots.x[mine], shots.y[mine], first + (bomblet * TAU) / BOMBLETS);
    if (shot < 0) break;
    shots.vx[shot] *= 2;
    shots.vy[shot] *= 2;
    shots.radius[shot] = TRIGGER_RADIUS / 2;
    shots.pierce[shot] = PIERCE_GHOST;
    shots.life[shot] = BOMBLET_TICKS;
  }
}

function burstBomblet(field: Field, weapon: Armament, shot: number): void {
  const { x, y, pierce } = field.shots;
  if (pierce[shot] !== PIERCE_GHOST) return;
  field.blast(x[shot], y[shot], weapon.area * BOMBLET_SHARE, weapon.damage * BOMBLET_SHARE, weapon);
}

export const mines: WeaponKit = {
  rows: [
    {
      id: 'mines',
      name: 'Mines',
      description: 'Leaves mines behind for whatever is chasing you.',
      behaviour: 'mine',
      element: 'fire',
      form: 'mine',
      stats: { damage: 26, cooldown: 1.5, count: 1, area: 66, speed: 300, duration: 9 },
      levels: [{ damage: 10, area: 8 }, { count: 1 }, { damage: 14, cooldown: -0.2 }, { damage: 16, area: 12 }],
    },
    {
      id: 'cluster-mines',
      name: 'Cluster mines',
      description: 'Each mine throws out a ring of bomblets.',
      behaviour: 'cluster-mine',
      element: 'fire',
      form: 'mine',
      evolves: { weapon: 'mines', passive: 'plating' },
      stats: { damage: 72, cooldown: 1.3, count: 2, area: 88, speed: 300, duration: 9 },
      levels: [],
    },
  ],
  behaviours: [
    { id: 'mine', fire, steer },
    { id: 'cluster-mine', fire, steer, hit: scatterBomblets, end: burstBomblet },
  ],
};
