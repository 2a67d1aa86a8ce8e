import type { PassiveRow } from '../../contract/index.ts';

export const PASSIVES: readonly PassiveRow[] = [
  {
    id: 'overcharger',
    name: 'Overcharger',
    description: 'Weapons and drones hit harder.',
    stats: { damage: 0.12 },
    maxLevel: 4,
  },
  {
    id: 'capacitor',
    name: 'Capacitor',
    description: 'Weapons fire and reload faster.',
    stats: { haste: 0.11 },
    maxLevel: 4,
  },
  { id: 'lens', name: 'Lens', description: 'Blasts, orbits and beams are wider.', stats: { area: 0.1 }, maxLevel: 4 },
  {
    id: 'multiplexer',
    name: 'Multiplexer',
    description: 'One more of every shot, blade and jump.',
    stats: { count: 1 },
    maxLevel: 2,
  },
  {
    id: 'thrusters',
    name: 'Thrusters',
    description: 'Fly faster, and warp and drop decoys sooner.',
    stats: { speed: 0.06, recharge: 0.12 },
    maxLevel: 4,
  },
  { id: 'plating', name: 'Plating', description: 'More health, filled at once.', stats: { health: 25 }, maxLevel: 4 },
  { id: 'nanites', name: 'Nanites', description: 'The ship repairs itself.', stats: { regen: 0.3 }, maxLevel: 4 },
  { id: 'tractor', name: 'Tractor', description: 'Gems come from farther away.', stats: { magnet: 0.4 }, maxLevel: 4 },
  {
    id: 'deflector',
    name: 'Deflector',
    description: 'Part of all damage is ignored.',
    stats: { armour: 0.09 },
    maxLevel: 4,
  },
  {
    id: 'drone-bay',
    name: 'Drone bay',
    description: 'Another escort, which shoots and stops hostile shots.',
    stats: { drones: 1 },
    maxLevel: 4,
  },
  { id: 'scanner', name: 'Scanner', description: 'Gems give more XP.', stats: { xp: 0.12 }, maxLevel: 4 },
  {
    id: 'catalyst',
    name: 'Catalyst',
    description: 'Two elements on one enemy react harder.',
    stats: { reaction: 0.35 },
    maxLevel: 4,
  },
];
