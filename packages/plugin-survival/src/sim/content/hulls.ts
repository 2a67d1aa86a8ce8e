import { DT, hypot } from '@fourship/core/sim';
import { decoyEnded, droneBays, hurt, warped, type Field, type HullRow, type HullTrait } from '../../contract/index.ts';

export const HULLS: readonly HullRow[] = [
  {
    id: 'kestrel',
    name: 'Kestrel',
    description: 'An all-rounder. Every warp refills its magazine.',
    stats: { haste: 0.1 },
    trait: 'warp-reloads',
  },
  {
    id: 'bastion',
    name: 'Bastion',
    description: 'Slow and tough. It answers every hit with a shockwave.',
    stats: { health: 40, armour: 0.1, speed: -0.1 },
    trait: 'shockwave',
  },
  {
    id: 'wisp',
    name: 'Wisp',
    description: 'Fast and frail. Its warp cuts whatever it passes through.',
    stats: { health: -20, speed: 0.15, recharge: 0.4 },
    trait: 'warp-cuts',
    price: 300,
  },
  {
    id: 'matriarch',
    name: 'Matriarch',
    description: 'A carrier with two more drones, which it replaces within a second.',
    stats: { drones: 2, speed: -0.05, haste: -0.08 },
    trait: 'quick-launch',
    price: 500,
  },
  {
    id: 'halcyon',
    name: 'Halcyon',
    description: 'A medic. It repairs itself, and nearby pilots twice as fast.',
    stats: { damage: -0.08, magnet: 0.25 },
    trait: 'repair-field',
    price: 800,
  },
  {
    id: 'mirage',
    name: 'Mirage',
    description: 'A trickster. Its decoy comes back sooner, and explodes as it ends.',
    stats: { health: -10, area: 0.1, recharge: 0.3 },
    trait: 'decoy-bomb',
    price: 1100,
  },
];

const CUT_RADIUS = 46;
const REPAIR_REACH = 260;
const REPAIR_RATE = 0.3;
const QUICK_LAUNCH_TICKS = 45;

/** A trait's damage keeps pace with its pilot. */
function grown(field: Field, slot: number, damage: number): number {
  return damage * (1 + 0.2 * (field.ships[slot].level - 1)) * (1 + field.stats(slot).damage);
}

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
  {
    id: 'shockwave',
    act(field, { slot, x, y }, source) {
      const log = field.context.events(hurt);
      for (let at = 0; at < log.count; at++) {
        if (log.at(at).pilot === slot) field.blast(x, y, 120, grown(field, slot, 5), source, 45);
      }
    },
  },
  {
    id: 'warp-cuts',
    act(field, { slot }, source) {
      const log = field.context.events(warped);
      for (let at = 0; at < log.count; at++) {
        const { pilot, x, y, x2, y2 } = log.at(at);
        if (pilot !== slot) continue;
        const { rows, count } = field.along(x, y, x2, y2, CUT_RADIUS);
        for (let cut = 0; cut < count; cut++) field.damage(rows[cut], grown(field, slot, 24), source);
      }
    },
  },
  {
    id: 'quick-launch',
    act(field, { slot }) {
      const bay = field.context.state(droneBays)[slot];
      bay.launchWait = Math.min(bay.launchWait, QUICK_LAUNCH_TICKS);
    },
  },
  {
    id: 'repair-field',
    act(field, pilot) {
      for (const other of field.context.pilots.present) {
        if (hypot(other.x - pilot.x, other.y - pilot.y) > REPAIR_REACH) continue;
        field.heal(other, REPAIR_RATE * (other === pilot ? 1 : 2) * DT);
      }
    },
  },
  {
    id: 'decoy-bomb',
    act(field, { slot }, source) {
      const log = field.context.events(decoyEnded);
      for (let at = 0; at < log.count; at++) {
        const { pilot, x, y } = log.at(at);
        if (pilot === slot) field.blast(x, y, 190 * (1 + field.stats(slot).area), grown(field, slot, 30), source, 50);
      }
    },
  },
];
