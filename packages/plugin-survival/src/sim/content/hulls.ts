import { DT, hypot } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { decoyEnded, droneBays, hurt, warped, type Field, type HullRow, type HullTrait } from '../../contract/index.ts';
import { points, share, ticks, units } from './param-kinds.ts';

export const HULLS: readonly HullRow[] = [
  {
    id: 'kestrel',
    name: msg('Kestrel'),
    description: msg('An all-rounder. Every warp refills its magazine.'),
    stats: { haste: 0.1 },
    trait: 'warp-reloads',
  },
  {
    id: 'bastion',
    name: msg('Bastion'),
    description: msg('Slow and tough. It answers every hit with a shockwave.'),
    stats: { health: 40, armour: 0.1, speed: -0.1 },
    trait: 'shockwave',
  },
  {
    id: 'wisp',
    name: msg('Wisp'),
    description: msg('Fast and frail. Its warp cuts whatever it passes through.'),
    stats: { health: -20, speed: 0.15, recharge: 0.4 },
    trait: 'warp-cuts',
    price: 300,
  },
  {
    id: 'matriarch',
    name: msg('Matriarch'),
    description: msg('A carrier with two more drones, which it replaces within a second.'),
    stats: { drones: 2, speed: -0.05, haste: -0.08 },
    trait: 'quick-launch',
    price: 500,
  },
  {
    id: 'halcyon',
    name: msg('Halcyon'),
    description: msg('A medic. It repairs itself, and nearby pilots twice as fast.'),
    stats: { damage: -0.08, magnet: 0.25 },
    trait: 'repair-field',
    price: 800,
  },
  {
    id: 'mirage',
    name: msg('Mirage'),
    description: msg('A trickster. Its decoy comes back sooner, and explodes as it ends.'),
    stats: { health: -10, area: 0.1, recharge: 0.3 },
    trait: 'decoy-bomb',
    price: 1100,
  },
];

/** A trait's damage keeps pace with its pilot: it gains `growth` of itself with each level. */
function grown(field: Field, slot: number, { damage, growth }: { damage: number; growth: number }): number {
  return damage * (1 + growth * (field.ships[slot].level - 1)) * (1 + field.stats(slot).damage);
}

const SHOCKWAVE = { damage: points(5), growth: share(0.2), radius: units(120), push: units(45) };
const CUT = { damage: points(24), growth: share(0.2), radius: units(46) };
const REPAIR = { reach: units(260), ownRate: points(0.3), teammateRate: points(0.6) };
const DECOY_BOMB = { damage: points(30), growth: share(0.2), radius: units(190), push: units(50) };

export const HULL_TRAITS: readonly HullTrait[] = [
  {
    id: 'warp-reloads',
    act(field, { slot }) {
      const log = field.context.events(warped);
      for (let at = 0; at < log.count; at++) {
        if (log.at(at).pilot !== slot) continue;
        field.ships[slot].ammo = field.readout(slot).magazine;
        field.ships[slot].reloadLeft = 0;
      }
    },
  },
  defineBehaviour('shockwave', SHOCKWAVE, (params) => ({
    act(field, { slot, x, y }, source) {
      const log = field.context.events(hurt);
      for (let at = 0; at < log.count; at++) {
        if (log.at(at).pilot === slot)
          field.blast(x, y, params.radius, grown(field, slot, params), source, params.push);
      }
    },
  })),
  defineBehaviour('warp-cuts', CUT, (params) => ({
    act(field, { slot }, source) {
      const log = field.context.events(warped);
      for (let at = 0; at < log.count; at++) {
        const { pilot, x, y, x2, y2 } = log.at(at);
        if (pilot !== slot) continue;
        const { rows, count } = field.along(x, y, x2, y2, params.radius);
        for (let cut = 0; cut < count; cut++) field.damage(rows[cut], grown(field, slot, params), source);
      }
    },
  })),
  defineBehaviour('quick-launch', { launchTicks: ticks(45) }, ({ launchTicks }) => ({
    act(field, { slot }) {
      const bay = field.context.state(droneBays)[slot];
      bay.launchWait = Math.min(bay.launchWait, launchTicks);
    },
  })),
  defineBehaviour('repair-field', REPAIR, ({ reach, ownRate, teammateRate }) => ({
    act(field, pilot) {
      for (const other of field.context.pilots.present) {
        if (hypot(other.x - pilot.x, other.y - pilot.y) > reach) continue;
        field.heal(other, (other === pilot ? ownRate : teammateRate) * DT);
      }
    },
  })),
  defineBehaviour('decoy-bomb', DECOY_BOMB, (params) => ({
    act(field, { slot }, source) {
      const log = field.context.events(decoyEnded);
      for (let at = 0; at < log.count; at++) {
        const { pilot, x, y } = log.at(at);
        const radius = params.radius * (1 + field.stats(slot).area);
        if (pilot === slot) field.blast(x, y, radius, grown(field, slot, params), source, params.push);
      }
    },
  })),
];
