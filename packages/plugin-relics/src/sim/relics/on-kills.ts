import { eventOf, msg } from '@fourship/kit/sim';
import { warped } from '@fourship/plugin-survival/contract';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, burst, forceOf, freeze, show, showOn, zap } from '../effects.ts';
import { coldSeconds, count, points, ticks, units } from '../param-kinds.ts';
import { gunOf, healthShare, isEvery, isNear, placeOf, useIfReady } from '../triggers.ts';

/** Relics that answer a kill. */
export const ON_KILLS: readonly Relic[] = [
  defineRelic(
    {
      id: 'vampire-fang',
      name: msg('Vampire fang'),
      description: msg('Kills at close range repair you a little, but you have less health.'),
      rarity: 'rare',
      roles: ['defence'],
      worksWith: ['sabre', 'blades', 'nova'],
      stats: { health: -15 },
    },
    { reach: units(150), repair: points(1), waitTicks: ticks(45) },
    ({ reach, repair, waitTicks }) => ({
      killed(field, perk, pilot, enemy) {
        if (!isNear(field, enemy, pilot, reach) || healthShare(field, pilot.slot) >= 1) return;
        if (!useIfReady(field, perk, waitTicks)) return;
        field.heal(pilot, repair);
        showOn(field, perk, enemy);
      },
    }),
  ),
  defineRelic(
    {
      id: 'powder-keg',
      name: msg('Powder keg'),
      description: msg('Every eighth enemy that you kill explodes.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['lens', 'well'],
    },
    { ...blow(12), radius: units(80), every: count(8) },
    (params) => ({
      killed(field, perk, _pilot, enemy) {
        if (isEvery(perk, params.every)) burst(field, perk, placeOf(field, enemy), params);
      },
    }),
  ),
  defineRelic(
    {
      id: 'hoarfrost',
      name: msg('Hoarfrost'),
      description: msg('Killing a slowed or frozen enemy freezes those round it, at most once a second.'),
      rarity: 'common',
      roles: ['control'],
      worksWith: ['nova', 'blades', 'floe', 'anvil', 'cold-start'],
    },
    { radius: units(85), seconds: coldSeconds(0.9), waitTicks: ticks(60) },
    ({ radius, seconds, waitTicks }) => ({
      killed(field, perk, _pilot, enemy) {
        if (field.enemies.chill[enemy] > 0 && useIfReady(field, perk, waitTicks))
          freeze(field, perk, placeOf(field, enemy), radius, seconds);
      },
    }),
  ),
  defineRelic(
    {
      id: 'trophy-rack',
      name: msg('Trophy rack'),
      description: msg('Every second elite that you kill gives you a card, but gems give less XP.'),
      rarity: 'rare',
      roles: ['growth'],
      worksWith: ['auger', 'longbow', 'beam'],
      stats: { xp: -0.08 },
    },
    { every: count(2) },
    ({ every }) => ({
      killed(field, perk, pilot, enemy) {
        if (!field.enemies.elite[enemy]) return;
        showOn(field, perk, enemy);
        if (isEvery(perk, every)) field.grantCard(pilot);
      },
    }),
  ),
  defineRelic(
    {
      id: 'soul-lantern',
      name: msg('Soul lantern'),
      description: msg('It stores up to twelve kills, and only a warp lets them out, each as a bolt of lightning.'),
      rarity: 'rare',
      roles: ['damage', 'mobility'],
      worksWith: ['thrusters', 'wisp', 'kestrel'],
    },
    { ...blow(14), range: units(340), most: count(12) },
    (params) => ({
      killed: (_field, perk) => void (perk.memory = Math.min(params.most, perk.memory + 1)),
      act(field, perk, pilot) {
        if (eventOf(field.context, warped, pilot.slot))
          perk.memory -= zap(field, perk, pilot, params.range, perk.memory, forceOf(field, perk, params));
      },
    }),
  ),
  defineRelic(
    {
      id: 'brass-catcher',
      name: msg('Brass catcher'),
      description: msg('A kill at close range puts a round back in your gun, or finishes its reload.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['sabre', 'longbow', 'blades'],
    },
    { reach: units(170) },
    ({ reach }) => ({
      killed(field, perk, pilot, enemy) {
        const ship = field.ships[pilot.slot];
        if (!isNear(field, enemy, pilot, reach) || ship.ammo >= gunOf(field, pilot.slot).magazine) return;
        if (ship.reloadLeft > 0) ship.reloadLeft = 1;
        else ship.ammo++;
        showOn(field, perk, enemy);
      },
    }),
  ),
  defineRelic(
    {
      id: 'midas-coil',
      name: msg('Midas coil'),
      description: msg('While your health is full, every fourth kill leaves a second gem.'),
      rarity: 'common',
      roles: ['growth'],
      worksWith: ['nanites', 'halcyon', 'resonator', 'soap-bubble'],
    },
    { every: count(4), value: points(1), aside: units(14) },
    ({ every, value, aside }) => ({
      killed(field, perk, pilot, enemy) {
        if (healthShare(field, pilot.slot) < 1 || !isEvery(perk, every)) return;
        field.dropGem(field.enemies.x[enemy], field.enemies.y[enemy] + aside, value);
        showOn(field, perk, enemy);
      },
    }),
  ),
  defineRelic(
    {
      id: 'undertow',
      name: msg('Undertow'),
      description: msg('A kill at long range sucks the enemies round it together, at most once a second.'),
      rarity: 'common',
      roles: ['control'],
      worksWith: ['longbow', 'mortar', 'rail', 'powder-keg'],
    },
    { beyond: units(220), radius: units(150), pull: units(70), waitTicks: ticks(60) },
    ({ beyond, radius, pull, waitTicks }) => ({
      killed(field, perk, pilot, enemy) {
        if (isNear(field, enemy, pilot, beyond) || !useIfReady(field, perk, waitTicks)) return;
        const { x, y } = placeOf(field, enemy);
        field.blast(x, y, radius, 0, perk, -pull);
        show(field, perk, x, y);
      },
    }),
  ),
];
