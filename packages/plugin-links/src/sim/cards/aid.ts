import { DT } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { gems, HOSTILE_SHOT_RADIUS, hostileShots, type PerkBehaviour } from '@fourship/plugin-survival/contract';
import { logSpark, Spark } from '../events.ts';
import { eachNear } from '../geometry.ts';
import { gainAt, lengthOf } from '../line.ts';
import { web } from '../web.ts';
import { points, share, ticks, times, units } from './params.ts';

/** `memory` is its pilot's tension. A taut line takes `soak` of each hit on them. */
const shield: PerkBehaviour = defineBehaviour(
  'links.shield',
  { width: units(22), soak: share(0.4) },
  ({ width, soak }) => ({
    suffers: (_field, perk, _pilot, amount) => amount * (1 - soak * perk.memory),
    act(field, perk) {
      perk.memory = field.context.get(web).tensionOf(perk.owner);
      const shots = field.context.state(hostileShots);
      field.context.get(web).eachEdge(perk.owner, (near, far) => {
        eachNear(near, far, shots, width + HOSTILE_SHOT_RADIUS, (shot) => {
          if (shots.life[shot] <= 1) return;
          // A shot on its last tick hits nothing.
          shots.life[shot] = 1;
          logSpark(field, perk, Spark.blocked, shots.x[shot], shots.y[shot]);
        });
      });
    },
  }),
);

/** `memory` is the gain of its best line, and 0 while it is mending nobody. */
const mend: PerkBehaviour = defineBehaviour(
  'links.mend',
  { rate: points(1.1), stretch: units(180), whenTaut: times(3) },
  ({ rate, stretch, whenTaut }) => ({
    act(field, perk, pilot) {
      const { slots } = field.context.pilots;
      perk.memory = 0;
      field.context.get(web).eachLine(perk.owner, (near, far, tension) => {
        if (lengthOf(near, far) < stretch) return;
        const gain = gainAt(tension, whenTaut);
        perk.memory = Math.max(perk.memory, gain);
        if (!far.isDrone) field.heal(slots[far.slot], rate * DT * gain);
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
      field.context.get(web).eachEdge(perk.owner, (near, far) => {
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
      field.context.get(web).eachEdge(perk.owner, (near, far) => {
        eachNear(near, far, loot, width, (gem) => {
          if (loot.pulled[gem]) return;
          loot.pulled[gem] = 1;
          // A gem's value is whole, so the fractions are saved up.
          perk.memory += loot.value[gem] * bonus;
          loot.value[gem] += Math.floor(perk.memory);
          perk.memory %= 1;
        });
      });
    },
  }),
);

export const AIDS: readonly PerkBehaviour[] = [shield, mend, trip, trawl];
