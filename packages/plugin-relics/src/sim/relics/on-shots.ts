import { atan2, cos, hypot, sin, TAU, ticksIn } from '@fourship/core/sim';
import { eventOf, msg } from '@fourship/kit/sim';
import { droneBays, reloading, type Field } from '@fourship/plugin-survival/contract';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, burst, fireGunFrom, payHealth, show, showOn } from '../effects.ts';
import { count, handedOn, points, share, ticks, units } from '../param-kinds.ts';
import { decoyOf, gunFired, gunOf, isEvery, isGunShot } from '../triggers.ts';

/** Scratch: the enemy that a shot is bouncing off. */
const bounce = { off: -1 };
const isBouncedOff = (enemy: number): boolean => enemy === bounce.off;

/** A shot that has handed on its damage twice does so no more. */
function canHandOn(field: Field, shot: number, kept: number): boolean {
  const { damage, owner } = field.shots;
  return (
    isGunShot(field, shot) && damage[shot] > gunOf(field, owner[shot]).damage * kept * kept && damage[shot] * kept >= 1
  );
}

const firesShots = (field: Field, slot: number): boolean => gunOf(field, slot).speed > 0;

/** Relics that change the aimed gun. */
export const ON_SHOTS: readonly Relic[] = [
  defineRelic(
    {
      id: 'ricochet',
      name: msg('Ricochet'),
      description: msg('Gun shots that would stop bounce on to another enemy, weaker each time.'),
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['scattergun', 'repeater'],
    },
    { kept: handedOn(0.6), range: units(220), lifeTicks: ticks(20) },
    ({ kept, range, lifeTicks }) => ({
      suits: firesShots,
      shotHit(field, perk, shot, enemy) {
        const { shots, enemies } = field;
        if (shots.pierce[shot] > 0 || !canHandOn(field, shot, kept)) return;
        bounce.off = enemy;
        const next = field.nearest(shots.x[shot], shots.y[shot], range, isBouncedOff);
        if (next < 0) return;
        const angle = atan2(enemies.y[next] - shots.y[shot], enemies.x[next] - shots.x[shot]);
        const speed = hypot(shots.vx[shot], shots.vy[shot]);
        shots.vx[shot] = cos(angle) * speed;
        shots.vy[shot] = sin(angle) * speed;
        shots.damage[shot] = Math.min(gunOf(field, perk.owner).damage, shots.damage[shot]) * kept;
        shots.life[shot] = shots.age[shot] + lifeTicks;
        shots.pierce[shot]++;
        showOn(field, perk, enemy);
      },
    }),
  ),
  defineRelic(
    {
      id: 'wishbone',
      name: msg('Wishbone'),
      description: msg('A gun shot that kills throws a weaker shot out to each side.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['longbow', 'scattergun', 'overcharger'],
    },
    { kept: handedOn(0.5), lifeTicks: ticks(14) },
    ({ kept, lifeTicks }) => ({
      suits: firesShots,
      shotHit(field, perk, shot, enemy) {
        const { shots } = field;
        if (field.enemies.hp[enemy] > 0 || !canHandOn(field, shot, kept)) return;
        const gun = gunOf(field, perk.owner);
        for (let side = -1; side <= 1; side += 2) {
          const angle = atan2(shots.vy[shot], shots.vx[shot]) + (side * TAU) / 6;
          const half = field.shoot(gun, shots.x[shot], shots.y[shot], angle);
          if (half < 0) return;
          shots.damage[half] = Math.min(gun.damage, shots.damage[shot]) * kept;
          shots.life[half] = lifeTicks;
          shots.pierce[half] = 0;
        }
        showOn(field, perk, enemy);
      },
    }),
  ),
  defineRelic(
    {
      id: 'last-word',
      name: msg('Last word'),
      description: msg('When your magazine runs dry, the gun fires once more in five other directions.'),
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['longbow', 'sabre', 'capacitor'],
    },
    { others: count(5) },
    ({ others }) => ({
      act(field, perk, pilot) {
        const { aimX, aimY, ammo } = field.ships[pilot.slot];
        if (ammo > 0 || !eventOf(field.context, reloading, pilot.slot)) return;
        for (let way = 1; way <= others; way++)
          field.fireGun(pilot, pilot.x, pilot.y, atan2(aimY, aimX) + (way * TAU) / (others + 1));
        show(field, perk, pilot.x, pilot.y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'understudy',
      name: msg('Understudy'),
      description: msg('Your decoy carries a copy of your gun, but it and your warp come back more slowly.'),
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['mirage', 'sabre', 'thrusters'],
      stats: { recharge: -0.1 },
    },
    {},
    () => ({
      act(field, perk, pilot) {
        const decoy = decoyOf(field, pilot.slot);
        if (!decoy || field.context.time < perk.memory) return;
        perk.memory = field.context.time + ticksIn(gunOf(field, pilot.slot).cooldown);
        fireGunFrom(field, perk, pilot, decoy);
      },
    }),
  ),
  defineRelic(
    {
      id: 'steam-vent',
      name: msg('Steam vent'),
      description: msg('Reloading an empty magazine blasts away the enemies round you.'),
      rarity: 'common',
      roles: ['control', 'damage'],
      worksWith: ['longbow', 'sabre', 'capacitor', 'last-word'],
    },
    { ...blow(10), radius: units(150), push: units(60) },
    (params) => ({
      act(field, perk, pilot) {
        if (field.ships[pilot.slot].ammo === 0 && eventOf(field.context, reloading, pilot.slot))
          burst(field, perk, pilot, params);
      },
    }),
  ),
  defineRelic(
    {
      id: 'blood-magazine',
      name: msg('Blood magazine'),
      description: msg('While you have over half your health, a reload is instant and costs a little of it.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['nanites', 'vampire-fang', 'halcyon', 'last-word', 'steam-vent'],
    },
    { price: points(1), floor: share(0.5) },
    ({ price, floor }) => ({
      act(field, perk, { slot, x, y }) {
        if (
          !eventOf(field.context, reloading, slot) ||
          !payHealth(field, slot, price, field.readout(slot).maxHp * floor)
        )
          return;
        field.ships[slot].reloadLeft = 1;
        show(field, perk, x, y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'wingman',
      name: msg('Wingman'),
      description: msg('On every sixth volley of your gun, each drone that you have out fires it too.'),
      rarity: 'epic',
      roles: ['damage'],
      worksWith: ['drone-bay', 'matriarch'],
    },
    { every: count(6) },
    ({ every }) => ({
      act(field, perk, pilot) {
        if (!gunFired(field, pilot.slot) || !isEvery(perk, every)) return;
        const { out, x, y } = field.context.state(droneBays)[pilot.slot];
        for (let drone = 0; drone < out; drone++) fireGunFrom(field, perk, pilot, { x: x[drone], y: y[drone] });
      },
    }),
  ),
];
