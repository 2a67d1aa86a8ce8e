import { lerp } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { PIERCE_ALL, type Armament, type Field, type PerkBehaviour } from '@fourship/plugin-survival/contract';
import { ENCLOSING } from '../drones.ts';
import { logSpark, Spark } from '../events.ts';
import { crosses, encloses, isNear } from '../geometry.ts';
import { gainAt, lengthOf } from '../line.ts';
import { web } from '../web.ts';
import { points, powerOf, share, ticks, times, units } from './params.ts';

const cut: PerkBehaviour = defineBehaviour(
  'links.cut',
  { damage: points(7), growth: share(0.2), every: ticks(6), width: units(10), whenTaut: times(5) },
  (params) => ({
    act(field, perk) {
      if (field.context.time % params.every !== 0) return;
      const power = powerOf(field, perk, params);
      field.context.get(web).eachEdge(perk.owner, (near, far, tension) => {
        const damage = power * gainAt(tension, params.whenTaut);
        const { rows, count } = field.along(near.x, near.y, far.x, far.y, params.width);
        for (let at = 0; at < count; at++) {
          logSpark(field, perk, Spark.cut, field.enemies.x[rows[at]], field.enemies.y[rows[at]]);
          field.damage(rows[at], damage, perk);
        }
      });
    },
  }),
);

const hasElement = ({ row }: Armament): boolean => row.element !== 'none';
const elementalOf = (field: Field, slot: number): Armament | undefined => field.readout(slot).weapons.find(hasElement);

/** The hit is the lender's, so it meets the pilot's own elements in a duet. A drone lends its own pilot's. */
const conduct: PerkBehaviour = defineBehaviour('links.conduct', { share: times(0.25) }, (params) => ({
  suits: (field, slot) => field.readout(slot).weapons[0].speed > 0,
  shotHit(field, perk, shot, enemy) {
    if (field.shots.tally[shot] !== 0) return;
    field.context.get(web).eachLine(perk.owner, (_, far) => {
      const lent = elementalOf(field, far.slot);
      if (lent) field.damage(enemy, Math.max(1, field.shots.damage[shot] * params.share), lent);
    });
  },
}));

const focus: PerkBehaviour = defineBehaviour('links.focus', { boost: times(2), pierce: points(2) }, (params) => ({
  act(field, perk) {
    const { shots } = field;
    const { x, y, prevX, prevY, damage, pierce } = shots;
    field.context.get(web).eachEdge(perk.owner, (near, far) => {
      for (let shot = 0; shot < shots.count; shot++) {
        // A shot starts at an end of the line, which is no crossing.
        if (shots.age[shot] < 3 || !crosses(near, far, prevX[shot], prevY[shot], x[shot], y[shot])) continue;
        const weapon = field.readout(shots.owner[shot]).weapons.at(shots.tally[shot]);
        // One that is this strong has been through already. A drone's has no weapon to tell that by.
        if (!weapon || damage[shot] >= Math.round(weapon.damage * params.boost)) continue;
        damage[shot] = Math.round(damage[shot] * params.boost);
        if (pierce[shot] < PIERCE_ALL) pierce[shot] = Math.min(PIERCE_ALL - 1, pierce[shot] + params.pierce);
        logSpark(field, perk, Spark.focused, x[shot], y[shot]);
      }
    });
  },
}));

/** A line this long gives a relay its stated damage. */
const USUAL_LENGTH = 250;

/** `memory` is how far the charge has run, from 0 at its pilot to 1 at the far end and 2 home again. Tension widens the burst. */
const relay: PerkBehaviour = defineBehaviour(
  'links.relay',
  {
    damage: points(26),
    growth: share(0.2),
    radius: units(120),
    legTicks: ticks(75),
    push: points(24),
    whenTaut: times(2.6),
  },
  (params) => ({
    act(field, perk) {
      const before = perk.memory;
      perk.memory = (before + 1 / params.legTicks) % 2;
      if (Math.floor(before) === Math.floor(perk.memory)) return;
      const end = Math.floor(perk.memory);
      const radius = params.radius * (1 + field.stats(perk.owner).area);
      field.context.get(web).eachLine(perk.owner, (near, far, tension) => {
        const damage = (powerOf(field, perk, params) * lengthOf(near, far)) / USUAL_LENGTH;
        const burst = radius * gainAt(tension, params.whenTaut);
        field.blast(lerp(near.x, far.x, end), lerp(near.y, far.y, end), burst, damage, perk, params.push);
      });
    },
  }),
);

/** `memory` is the charge, from 0 to 1. It builds only while the area is closed. Under tension, it spills over its sides. */
const killBox: PerkBehaviour = defineBehaviour(
  ENCLOSING,
  { damage: points(45), growth: share(0.2), chargeTicks: ticks(110), spill: units(280), whenTaut: times(2) },
  (params) => ({
    act(field, perk) {
      const lines = field.context.get(web);
      let triangles = 0;
      lines.eachTriangle(perk.owner, () => triangles++);
      perk.memory = triangles > 0 ? perk.memory + 1 / params.chargeTicks : 0;
      if (perk.memory < 1) return;
      perk.memory = 0;
      const { enemies } = field;
      const tension = lines.tensionOf(perk.owner);
      const damage = powerOf(field, perk, params) * gainAt(tension, params.whenTaut);
      // Four pilots' triangles overlap, and an enemy in two is hit once.
      const caught = new Set<number>();
      const spill = params.spill * tension;
      lines.eachTriangle(perk.owner, (a, b, c) => {
        const [middleX, middleY] = [(a.x + b.x + c.x) / 3, (a.y + b.y + c.y) / 3];
        logSpark(field, perk, Spark.boxed, middleX, middleY);
        for (let enemy = 0; enemy < enemies.count; enemy++) {
          const x = enemies.x[enemy];
          const y = enemies.y[enemy];
          const isBeside = isNear(a, b, x, y, spill) || isNear(b, c, x, y, spill) || isNear(c, a, x, y, spill);
          if (encloses(a, b, c, x, y) || (isBeside && field.arena.reach(middleX, middleY, x, y) === 1))
            caught.add(enemy);
        }
      });
      for (const enemy of caught) field.damage(enemy, damage, perk);
    },
  }),
);

export const ATTACKS: readonly PerkBehaviour[] = [cut, conduct, focus, relay, killBox];
