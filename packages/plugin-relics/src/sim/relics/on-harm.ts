import { DT, type Pilot } from '@fourship/core/sim';
import { eventOf, msg } from '@fourship/kit/sim';
import { droneBays, hurt, type Field, type Perk } from '@fourship/plugin-survival/contract';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, burst, forceOf, freeze, show, zap } from '../effects.ts';
import { coldSeconds, count, points, share, ticks, units } from '../param-kinds.ts';
import { healthShare, useIfReady } from '../triggers.ts';

function block(field: Field, perk: Perk, { x, y }: Pilot): number {
  show(field, perk, x, y);
  return 0;
}

const Feather = { whole: 0, burning: 1, spent: 2 } as const;

/** Relics that change what a hit on their pilot does. Each that stops one has a wait or a limit of its own. */
export const ON_HARM: readonly Relic[] = [
  defineRelic(
    {
      id: 'phoenix-feather',
      name: msg('Phoenix feather'),
      description: msg('Once only, a blow that would bring you down repairs half your health in a great blast.'),
      rarity: 'legendary',
      roles: ['defence'],
      worksWith: ['plating', 'wisp', 'devils-bargain'],
    },
    { ...blow(40), radius: units(300), push: units(140), repair: share(0.5), immuneTicks: ticks(90) },
    (params) => ({
      suffers(field, perk, { slot }, amount) {
        const ship = field.ships[slot];
        if (perk.memory !== Feather.whole || amount < ship.hp) return amount;
        perk.memory = Feather.burning;
        ship.immuneLeft = params.immuneTicks;
        return 0;
      },
      act(field, perk, pilot) {
        if (perk.memory !== Feather.burning) return;
        perk.memory = Feather.spent;
        field.heal(pilot, field.readout(pilot.slot).maxHp * params.repair);
        burst(field, perk, pilot, params);
      },
    }),
  ),
  defineRelic(
    {
      id: 'soap-bubble',
      name: msg('Soap bubble'),
      description: msg('It stops one hit, and forms again only after fifteen seconds without another.'),
      rarity: 'common',
      roles: ['defence'],
      worksWith: ['wisp', 'midas-coil', 'vow'],
    },
    { waitTicks: ticks(900) },
    ({ waitTicks }) => ({
      suffers(field, perk, pilot, amount, overTime) {
        if (overTime) return amount;
        const formed = field.context.time >= perk.memory;
        perk.memory = field.context.time + waitTicks;
        return formed ? block(field, perk, pilot) : amount;
      },
    }),
  ),
  defineRelic(
    {
      id: 'thorn-crown',
      name: msg('Thorn crown'),
      description: msg('A hit on you strikes back at the eight nearest enemies, but hurts a little more.'),
      rarity: 'common',
      roles: ['damage', 'defence'],
      worksWith: ['bastion', 'plating', 'grudge'],
      stats: { armour: -0.05 },
    },
    { ...blow(24), range: units(260), bolts: count(8) },
    (params) => ({
      act(field, perk, pilot) {
        if (eventOf(field.context, hurt, pilot.slot))
          zap(field, perk, pilot, params.range, params.bolts, forceOf(field, perk, params));
      },
    }),
  ),
  defineRelic(
    {
      id: 'promissory-note',
      name: msg('Promissory note'),
      description: msg('Half of each hit becomes a debt that drains you, and only kills write it off.'),
      rarity: 'rare',
      roles: ['defence'],
      worksWith: ['nova', 'powder-keg', 'nanites'],
    },
    { deferred: share(0.5), drainRate: points(4), forgiven: points(0.25) },
    ({ deferred, drainRate, forgiven }) => ({
      suffers(field, perk, { x, y }, amount, overTime) {
        if (overTime) return amount;
        perk.memory += amount * deferred;
        show(field, perk, x, y);
        return amount * (1 - deferred);
      },
      killed: (_field, perk) => void (perk.memory = Math.max(0, perk.memory - forgiven)),
      act(field, perk, pilot) {
        if (perk.memory === 0 || field.readout(pilot.slot).immune) return;
        const due = Math.min(perk.memory, drainRate * DT);
        perk.memory -= due;
        field.harm(pilot, due, true);
      },
    }),
  ),
  defineRelic(
    {
      id: 'bodyguard',
      name: msg('Bodyguard'),
      description: msg('A drone takes a hit for you and is lost, at most once in twelve seconds.'),
      rarity: 'rare',
      roles: ['defence'],
      worksWith: ['drone-bay', 'matriarch'],
    },
    { waitTicks: ticks(720), relaunchTicks: ticks(480) },
    ({ waitTicks, relaunchTicks }) => ({
      suffers(field, perk, pilot, amount, overTime) {
        const bay = field.context.state(droneBays)[pilot.slot];
        if (overTime || bay.out === 0 || !useIfReady(field, perk, waitTicks)) return amount;
        bay.out--;
        bay.launchWait = relaunchTicks;
        return block(field, perk, pilot);
      },
    }),
  ),
  defineRelic(
    {
      id: 'ransom',
      name: msg('Ransom'),
      description: msg('You pay for half of each hit in XP, while you have enough towards your next level.'),
      rarity: 'common',
      roles: ['defence'],
      worksWith: ['scanner', 'magpie', 'midas-coil'],
    },
    // The price is this share of a level for each point of damage, so that it keeps pace.
    { paid: share(0.5), price: share(0.015) },
    ({ paid, price }) => ({
      suffers(field, perk, { slot, x, y }, amount, overTime) {
        const cost = amount * paid * price * field.readout(slot).xpNeeded;
        if (overTime || field.ships[slot].xp < cost) return amount;
        field.ships[slot].xp -= cost;
        show(field, perk, x, y);
        return amount * (1 - paid);
      },
    }),
  ),
  defineRelic(
    {
      id: 'stopwatch',
      name: msg('Stopwatch'),
      description: msg('A hit that leaves you under half health freezes all around, once in twenty seconds.'),
      rarity: 'rare',
      roles: ['control', 'defence'],
      worksWith: ['ice-pick', 'hoarfrost'],
    },
    { below: share(0.5), radius: units(340), seconds: coldSeconds(2), waitTicks: ticks(1200) },
    ({ below, radius, seconds, waitTicks }) => ({
      act(field, perk, pilot) {
        if (!eventOf(field.context, hurt, pilot.slot) || healthShare(field, pilot.slot) >= below) return;
        if (useIfReady(field, perk, waitTicks)) freeze(field, perk, pilot, radius, seconds);
      },
    }),
  ),
  defineRelic(
    {
      id: 'circuit-breaker',
      name: msg('Circuit breaker'),
      description: msg('No hit takes over an eighth of your health, but one that would have empties your gun.'),
      rarity: 'epic',
      roles: ['defence'],
      worksWith: ['steam-vent', 'last-word', 'wisp', 'revenant'],
    },
    { most: share(0.125) },
    ({ most }) => ({
      suffers(field, perk, { slot, x, y }, amount, overTime) {
        const limit = field.readout(slot).maxHp * most;
        if (overTime || amount <= limit) return amount;
        field.ships[slot].ammo = 0;
        show(field, perk, x, y);
        return limit;
      },
    }),
  ),
  defineRelic(
    {
      id: 'lizard-tail',
      name: msg('Lizard tail'),
      description: msg('A hit readies your warp at once, but you have a little less health.'),
      rarity: 'common',
      roles: ['mobility', 'defence'],
      worksWith: ['revenant', 'wisp', 'cold-start', 'soul-lantern'],
      stats: { health: -8 },
    },
    {},
    () => ({
      act(field, perk, { slot, x, y }) {
        if (!eventOf(field.context, hurt, slot) || field.ships[slot].warpWait === 0) return;
        field.ships[slot].warpWait = 0;
        show(field, perk, x, y);
      },
    }),
  ),
];
