import { atan2, cos, DT, hypot, sin } from '@fourship/core/sim';
import { eventOf, isSteering, msg } from '@fourship/kit/sim';
import { Button, decoyDropped, decoys, SHIP_RADIUS, Trace, warped } from '@fourship/plugin-survival/contract';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, burst, forceOf, freeze, payHealth, show, stopHostileShots, zap } from '../effects.ts';
import { coldSeconds, points, share, ticks, units } from '../param-kinds.ts';
import { decoyOf, distance, healthShare } from '../triggers.ts';

/** Relics of flying, the warp and the decoy. */
export const ON_MOVES: readonly Relic[] = [
  defineRelic(
    {
      id: 'cold-start',
      name: msg('Cold start'),
      description: msg(
        'A warp freezes the enemies that it leaves behind, but it and your decoy come back more slowly.',
      ),
      rarity: 'common',
      roles: ['control', 'mobility'],
      worksWith: ['ice-pick', 'hoarfrost', 'thrusters'],
      stats: { recharge: -0.12 },
    },
    { radius: units(150), seconds: coldSeconds(1.2) },
    ({ radius, seconds }) => ({
      act(field, perk, { slot }) {
        const warp = eventOf(field.context, warped, slot);
        if (warp) freeze(field, perk, warp, radius, seconds);
      },
    }),
  ),
  defineRelic(
    {
      id: 'red-line',
      name: msg('Red line'),
      description: msg('Press warp before it is ready, and it comes at once for some of your health.'),
      rarity: 'rare',
      roles: ['mobility'],
      worksWith: ['wisp', 'kestrel', 'soul-lantern', 'nanites'],
    },
    { price: points(4), floor: share(0.3) },
    ({ price, floor }) => ({
      // `memory` is whether the button was down a tick ago, so that holding it costs nothing.
      act(field, perk, { slot, x, y }) {
        const ship = field.ships[slot];
        const down = field.context.input(slot).buttons & Button.warp;
        const pressed = down > perk.memory;
        perk.memory = down;
        if (!pressed || ship.dashLeft > 0 || ship.warpWait <= 1) return;
        if (!payHealth(field, slot, price, field.readout(slot).maxHp * floor)) return;
        ship.warpWait = 0;
        show(field, perk, x, y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'looking-glass',
      name: msg('Looking glass'),
      description: msg('Hostile shots that you warp close to are thrown back as lightning.'),
      rarity: 'common',
      roles: ['defence', 'mobility'],
      worksWith: ['thrusters', 'wisp', 'red-line'],
    },
    { ...blow(30), radius: units(130), range: units(520) },
    (params) => ({
      act(field, perk, pilot) {
        if (field.ships[pilot.slot].dashLeft === 0) return;
        const caught = stopHostileShots(field, pilot, params.radius);
        if (caught > 0) zap(field, perk, pilot, params.range, Math.min(caught, 32), forceOf(field, perk, params));
      },
    }),
  ),
  defineRelic(
    {
      id: 'tripwire',
      name: msg('Tripwire'),
      description: msg('While your decoy is out, a wire from it to you cuts whatever crosses.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['mirage', 'thrusters', 'understudy'],
    },
    { ...blow(6), width: units(14), length: units(700), pulseTicks: ticks(10) },
    (params) => ({
      act(field, perk, pilot) {
        const decoy = decoyOf(field, pilot.slot);
        if (!decoy || distance(decoy, pilot) > params.length) return;
        field.trace(perk, Trace.beam, pilot.x, pilot.y, decoy.x, decoy.y, 3);
        if (field.context.time % params.pulseTicks !== 0) return;
        const force = forceOf(field, perk, params);
        const { rows, count } = field.along(pilot.x, pilot.y, decoy.x, decoy.y, params.width);
        for (let at = 0; at < count; at++) field.damage(rows[at], force, perk);
        if (count > 0) show(field, perk, decoy.x, decoy.y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'pied-piper',
      name: msg('Pied piper'),
      description: msg(
        'Your decoy flies off the way that you aim and leads the crowd away, but you are a little slower.',
      ),
      rarity: 'common',
      roles: ['control'],
      worksWith: ['mirage', 'tripwire', 'understudy'],
      stats: { speed: -0.03 },
    },
    { speed: units(95) },
    ({ speed }) => ({
      // `memory` is the way that it was sent.
      act(field, perk, pilot) {
        const { aimX, aimY } = field.ships[pilot.slot];
        if (eventOf(field.context, decoyDropped, pilot.slot)) {
          perk.memory = atan2(aimY, aimX);
          show(field, perk, pilot.x, pilot.y);
        }
        const { count, owner, x, y } = field.context.state(decoys);
        for (let decoy = 0; decoy < count; decoy++) {
          if (owner[decoy] !== pilot.slot) continue;
          const next = { x: x[decoy] + cos(perk.memory) * speed * DT, y: y[decoy] + sin(perk.memory) * speed * DT };
          field.arena.keepClear(next, SHIP_RADIUS);
          x[decoy] = next.x;
          y[decoy] = next.y;
        }
      },
    }),
  ),
  defineRelic(
    {
      id: 'dynamo',
      name: msg('Dynamo'),
      description: msg('Flying charges a shockwave, and stopping loses the charge.'),
      rarity: 'common',
      roles: ['damage', 'mobility'],
      worksWith: ['thrusters', 'taurus', 'wake', 'flail'],
    },
    { ...blow(16), radius: units(190), push: units(30), charge: units(900) },
    (params) => ({
      act(field, perk, pilot) {
        perk.memory = isSteering(field.context, pilot.slot)
          ? perk.memory + hypot(pilot.x - pilot.prevX, pilot.y - pilot.prevY)
          : 0;
        if (perk.memory <= params.charge) return;
        perk.memory = 0;
        burst(field, perk, pilot, params);
      },
    }),
  ),
  defineRelic(
    {
      id: 'dry-dock',
      name: msg('Dry dock'),
      description: msg('You repair quickly while you hold still with no enemy close.'),
      rarity: 'common',
      roles: ['defence'],
      worksWith: ['anvil', 'corral', 'floe', 'pied-piper'],
    },
    { clear: units(140), rate: points(4), settleTicks: ticks(30) },
    ({ clear, rate, settleTicks }) => ({
      act(field, perk, pilot) {
        const { slot, x, y } = pilot;
        perk.memory = isSteering(field.context, pilot.slot) || field.nearest(x, y, clear) >= 0 ? 0 : perk.memory + 1;
        if (perk.memory < settleTicks || healthShare(field, slot) >= 1) return;
        field.heal(pilot, rate * DT);
        show(field, perk, x, y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'jump-leads',
      name: msg('Jump leads'),
      description: msg('Warp close to a downed pilot to revive them at once, for a third of your health.'),
      rarity: 'common',
      roles: ['support'],
      worksWith: ['plating', 'halcyon', 'bastion'],
    },
    { reach: units(90), price: share(0.33) },
    ({ reach, price }) => ({
      suits: ({ context }) => context.pilots.present.length > 1,
      act(field, perk, pilot) {
        if (field.ships[pilot.slot].dashLeft === 0) return;
        for (const other of field.context.pilots.present) {
          if (!other.down || distance(other, pilot) > reach) continue;
          if (!payHealth(field, pilot.slot, field.readout(pilot.slot).maxHp * price)) return;
          field.revive(other, pilot);
          show(field, perk, other.x, other.y);
        }
      },
    }),
  ),
];
