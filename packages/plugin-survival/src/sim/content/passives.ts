import { msg } from '@fourship/kit/sim';
import type { PassiveRow } from '../../contract/index.ts';

export const PASSIVES: readonly PassiveRow[] = [
  {
    id: 'overcharger',
    name: msg('Overcharger'),
    description: msg('Weapons and drones hit harder.'),
    stats: { damage: 0.12 },
    maxLevel: 4,
  },
  {
    id: 'capacitor',
    name: msg('Capacitor'),
    description: msg('Weapons fire and reload faster.'),
    stats: { haste: 0.11 },
    maxLevel: 4,
  },
  {
    id: 'lens',
    name: msg('Lens'),
    description: msg('Blasts, orbits and beams are wider.'),
    stats: { area: 0.1 },
    maxLevel: 4,
  },
  {
    id: 'multiplexer',
    name: msg('Multiplexer'),
    description: msg('One more of every shot, blade and jump.'),
    stats: { count: 1 },
    maxLevel: 2,
  },
  {
    id: 'thrusters',
    name: msg('Thrusters'),
    description: msg('Fly faster, and warp and drop decoys sooner.'),
    stats: { speed: 0.06, recharge: 0.12 },
    maxLevel: 4,
  },
  {
    id: 'plating',
    name: msg('Plating'),
    description: msg('More health, filled at once.'),
    stats: { health: 25 },
    maxLevel: 4,
  },
  {
    id: 'nanites',
    name: msg('Nanites'),
    description: msg('The ship repairs itself.'),
    stats: { regen: 0.3 },
    maxLevel: 4,
  },
  {
    id: 'tractor',
    name: msg('Tractor'),
    description: msg('Gems come from farther away.'),
    stats: { magnet: 0.4 },
    maxLevel: 4,
  },
  {
    id: 'deflector',
    name: msg('Deflector'),
    description: msg('Part of all damage is ignored.'),
    stats: { armour: 0.09 },
    maxLevel: 4,
  },
  {
    id: 'drone-bay',
    name: msg('Drone bay'),
    description: msg('Another escort, which shoots and stops hostile shots.'),
    stats: { drones: 1 },
    maxLevel: 4,
  },
  { id: 'scanner', name: msg('Scanner'), description: msg('Gems give more XP.'), stats: { xp: 0.12 }, maxLevel: 4 },
  {
    id: 'catalyst',
    name: msg('Catalyst'),
    description: msg('Two elements on one enemy react harder.'),
    stats: { reaction: 0.35 },
    maxLevel: 4,
  },
];
