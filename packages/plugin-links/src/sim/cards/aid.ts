import { DT } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { gems, HOSTILE_SHOT_RADIUS, hostileShots, type PerkBehaviour } from '@fourship/plugin-survival/contract';
import { logSpark, Spark } from '../events.ts';
import { isNear } from '../geometry.ts';
import { lengthOf, web } from '../web.ts';
import { points, ticks, times, units } from './params.ts';

const shield: PerkBehaviour = defineBehaviour('links.shield', { width: units(22) }, ({ width }) => ({
  act(field, perk) {
    const shots = field.context.state(hostileShots);
    field.context.get(web).eachLine(perk.owner, (near, far) => {
      for (let shot = 0; shot < shots.count; shot++) {
        if (shots.life[shot] <= 1 || !isNear(near, far, shots.x[shot], shots.y[shot], width + HOSTILE_SHOT_RADIUS))
          continue;
        // A shot on its last tick hits nothing.
        shots.life[shot] = 1;
        logSpark(field, perk, Spark.blocked, shots.x[shot], shots.y[shot]);
      }
    });
  },
}));

/** `memory` is 1 while it is mending somebody. */
const mend: PerkBehaviour = defineBehaviour(
  'links.mend',
  { rate: points(1.1), taut: units(180) },
  ({ rate, taut }) => ({
    act(field, perk, pilot) {
      const { slots } = field.context.pilots;
      perk.memory = 0;
      field.context.get(web).eachLine(perk.owner, (near, far) => {
        if (lengthOf(near, far) < taut) return;
        perk.memory = 1;
        if (!far.isDrone) field.heal(slots[far.slot], rate * DT);
      });
      field.heal(pilot, rate * DT * perk.memory);
    },
  }),
);

const trip: PerkBehaviour = defineBehaviour(
  'links.trip',
  { freeze: times(1.2), every: ticks(4), width: units(10) },
  ({ freeze, every, width }) => ({
    act(field, perk) {
      if (field.context.time % every !== 0) return;
      const { enemies } = field;
      field.context.get(web).eachLine(perk.owner, (near, far) => {
        const { rows, count } = field.along(near.x, near.y, far.x, far.y, width);
        for (let at = 0; at < count; at++) {
          // One that is still cold is let through, so that the line is no wall.
          if (enemies.chill[rows[at]] > 0) continue;
          field.chill(rows[at], freeze, true);
          logSpark(field, perk, Spark.tripped, enemies.x[rows[at]], enemies.y[rows[at]]);
        }
      });
    },
  }),
);

const trawl: PerkBehaviour = defineBehaviour(
  'links.trawl',
  { width: units(110), every: ticks(5), bonus: times(0.25) },
  ({ width, every, bonus }) => ({
    act(field, perk) {
      if (field.context.time % every !== 0) return;
      const loot = field.context.state(gems);
      field.context.get(web).eachLine(perk.owner, (near, far) => {
        for (let gem = 0; gem < loot.count; gem++) {
          if (loot.pulled[gem] || !isNear(near, far, loot.x[gem], loot.y[gem], width)) continue;
          loot.pulled[gem] = 1;
          // A gem's value is whole, so the fractions are saved up.
          perk.memory += loot.value[gem] * bonus;
          loot.value[gem] += Math.floor(perk.memory);
          perk.memory %= 1;
        }
      });
    },
  }),
);

export const AIDS: readonly PerkBehaviour[] = [shield, mend, trip, trawl];
