import { eventOf, msg } from '@fourship/kit/sim';
import {
  ELEMENTS,
  enemyKinds,
  FROZEN_ABOVE,
  hurt,
  NO_WEAPON,
  reacted,
  type Field,
} from '@fourship/plugin-survival/contract';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, forceOf, show, showOn, zap } from '../effects.ts';
import { chance } from '../kind.ts';
import { count, points, share, ticks, times, units } from '../param-kinds.ts';
import { healthShare, isGun, useIfReady } from '../triggers.ts';

const FIRE = ELEMENTS.indexOf('fire');
/** An enemy's `markLeft` is one byte. */
const MARK_TICKS = 180;

function isOrdinary({ context, enemies }: Field, enemy: number): boolean {
  return !enemies.elite[enemy] && !context.content(enemyKinds)[enemies.kind[enemy]].phases;
}

/** Relics that change what a hit on an enemy does. */
export const ON_HITS: readonly Relic[] = [
  defineRelic(
    {
      id: 'sledge',
      name: msg('Sledge'),
      description: msg('Your gun knocks enemies far back, but all your weapons fire more slowly.'),
      rarity: 'common',
      roles: ['control'],
      worksWith: ['repeater', 'scattergun', 'anvil'],
      stats: { haste: -0.06 },
    },
    { push: units(30) },
    ({ push }) => ({
      deals(field, perk, enemy, amount, source) {
        if (!isGun(source) || amount >= field.enemies.hp[enemy]) return amount;
        const { x, y } = field.context.pilots.slots[perk.owner];
        field.push(enemy, x, y, push);
        showOn(field, perk, enemy);
        return amount;
      },
    }),
  ),
  defineRelic(
    {
      id: 'guillotine',
      name: msg('Guillotine'),
      description: msg(
        'A weapon that takes most of what an enemy has left takes it all, unless that is an elite or a boss.',
      ),
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['rail', 'mortar', 'longbow', 'mines'],
    },
    { enough: share(0.6) },
    ({ enough }) => ({
      deals(field, perk, enemy, amount, { weapon }) {
        const hp = field.enemies.hp[enemy];
        if (weapon === NO_WEAPON || amount >= hp || amount < hp * enough || !isOrdinary(field, enemy)) return amount;
        showOn(field, perk, enemy);
        return Math.ceil(hp);
      },
    }),
  ),
  defineRelic(
    {
      id: 'loaded-die',
      name: msg('Loaded die'),
      description: msg('One weapon hit in six does four times the damage, and the others do less.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['spillway', 'beam', 'repeater'],
    },
    { sides: count(6), lucky: times(4), unlucky: share(0.65) },
    ({ sides, lucky, unlucky }) => ({
      deals(field, perk, enemy, amount, { weapon }) {
        if (weapon === NO_WEAPON) return amount;
        if (field.context.state(chance).next() * sides >= 1) return amount * unlucky;
        showOn(field, perk, enemy);
        return amount * lucky;
      },
    }),
  ),
  defineRelic(
    {
      id: 'spillway',
      name: msg('Spillway'),
      description: msg('Damage that your gun wastes on a kill is saved, and leaps to the nearest enemies each second.'),
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['longbow', 'overcharger', 'loaded-die'],
    },
    { range: units(320), sharedBy: count(3), periodTicks: ticks(60) },
    ({ range, sharedBy, periodTicks }) => ({
      deals({ enemies }, perk, enemy, amount, source) {
        if (isGun(source)) perk.memory += Math.max(0, amount - enemies.hp[enemy]);
        return amount;
      },
      act(field, perk, pilot) {
        if (field.context.time % periodTicks !== 0 || perk.memory < sharedBy) return;
        if (zap(field, perk, pilot, range, sharedBy, perk.memory / sharedBy) > 0) perk.memory = 0;
      },
    }),
  ),
  defineRelic(
    {
      id: 'flint',
      name: msg('Flint'),
      description: msg('Your gun leaves fire on enemies that carry no element, but you do a little less damage.'),
      rarity: 'common',
      roles: ['support', 'damage'],
      worksWith: ['frost', 'shock', 'void', 'catalyst'],
      stats: { damage: -0.04 },
    },
    {},
    () => ({
      deals(field, perk, enemy, amount, source) {
        const { mark, markLeft, hp } = field.enemies;
        if (!isGun(source) || markLeft[enemy] > 0 || amount >= hp[enemy]) return amount;
        mark[enemy] = FIRE | (perk.owner << 3);
        markLeft[enemy] = MARK_TICKS;
        showOn(field, perk, enemy);
        return amount;
      },
    }),
  ),
  defineRelic(
    {
      id: 'ice-pick',
      name: msg('Ice pick'),
      description: msg('Your gun shatters a frozen enemy outright, unless it is an elite.'),
      rarity: 'epic',
      roles: ['damage'],
      worksWith: ['absolute-zero', 'avalanche', 'cold-start', 'hoarfrost', 'stopwatch'],
    },
    {},
    () => ({
      deals(field, perk, enemy, amount, source) {
        if (!isGun(source) || field.enemies.chill[enemy] <= FROZEN_ABOVE || !isOrdinary(field, enemy)) return amount;
        showOn(field, perk, enemy);
        return Math.max(amount, Math.ceil(field.enemies.hp[enemy]));
      },
    }),
  ),
  defineRelic(
    {
      id: 'grudge',
      name: msg('Grudge'),
      description: msg('For four seconds after you are hit, every hit of your gun counts twice.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['bastion', 'plating', 'thorn-crown'],
    },
    { lastTicks: ticks(240), power: times(2) },
    ({ lastTicks, power }) => ({
      act(field, perk, { slot }) {
        if (eventOf(field.context, hurt, slot)) perk.memory = field.context.time + lastTicks;
      },
      deals(field, perk, enemy, amount, source) {
        if (!isGun(source) || field.context.time >= perk.memory) return amount;
        showOn(field, perk, enemy);
        return amount * power;
      },
    }),
  ),
  defineRelic(
    {
      id: 'chain-reactor',
      name: msg('Chain reactor'),
      description: msg('Your reactions throw lightning at three enemies nearby, but are weaker themselves.'),
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['catalyst', 'crucible', 'flint'],
      stats: { reaction: -0.2 },
    },
    { ...blow(8), range: units(200), bolts: count(3), waitTicks: ticks(20) },
    (params) => ({
      act(field, perk, { slot }) {
        const reaction = eventOf(field.context, reacted, slot);
        if (reaction && useIfReady(field, perk, params.waitTicks))
          zap(field, perk, reaction, params.range, params.bolts, forceOf(field, perk, params));
      },
    }),
  ),
  defineRelic(
    {
      id: 'alembic',
      name: msg('Alembic'),
      description: msg('While you are under half health, your reactions repair you, at most once a second.'),
      rarity: 'common',
      roles: ['defence'],
      worksWith: ['crucible', 'flint', 'catalyst'],
    },
    { below: share(0.5), repair: points(1.5), waitTicks: ticks(60) },
    ({ below, repair, waitTicks }) => ({
      act(field, perk, pilot) {
        if (!eventOf(field.context, reacted, pilot.slot) || healthShare(field, pilot.slot) >= below) return;
        if (!useIfReady(field, perk, waitTicks)) return;
        field.heal(pilot, repair);
        show(field, perk, pilot.x, pilot.y);
      },
    }),
  ),
];
