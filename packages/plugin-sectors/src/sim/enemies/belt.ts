import { TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { Act, isBeat, Mode, standOff, type EnemyBehaviour } from '@fourship/plugin-survival/contract';
import { count, ticks, times, units, warning } from '../param-kinds.ts';
import { enemy, ghostOf, pace, preyOf, spitFan, strikeAt, type Bestiary } from './manoeuvres.ts';

const GRIT = { hopTicks: ticks(22), restTicks: ticks(30), hop: times(1.9), rest: times(0.35) };

const grit: EnemyBehaviour = defineBehaviour('grit', GRIT, ({ hopTicks, restTicks, hop, rest }) => ({
  coasts: true,
  steer(_field, actor) {
    const hopping = +((actor.timer + (actor.id & 0xffff) * 7) % (hopTicks + restTicks) < hopTicks);
    // Choosing between the two paces would allocate a number for each enemy.
    pace(actor, rest + (hop - rest) * hopping);
  },
}));

const PILLBUG = { rollTicks: ticks(170), restTicks: ticks(90) };

const pillbug: EnemyBehaviour = defineBehaviour('pillbug', PILLBUG, ({ rollTicks, restTicks }) => ({
  steer(_field, actor) {
    if (actor.mode === Mode.roaming) {
      actor.heading = (actor.heading + 9) & 255;
      actor.keepsHeading = true;
      if (actor.timer >= rollTicks) actor.mode = Mode.recovering;
      return;
    }
    pace(actor, 0.05);
    if (actor.timer >= restTicks) actor.mode = Mode.roaming;
  },
  blocks: ({ enemies }, row) => enemies.mode[row] === Mode.roaming,
}));

const SLINGER = {
  standOff: units(360),
  range: units(520),
  periodTicks: ticks(260),
  radius: units(52),
  warning: warning(1.1),
  power: times(1.5),
};

const slinger: EnemyBehaviour = defineBehaviour('slinger', SLINGER, (params) => ({
  coasts: true,
  steer(field, actor) {
    standOff(actor, params.standOff);
    const prey = isBeat(actor, params.periodTicks) ? preyOf(field, actor, params.range) : undefined;
    if (prey && strikeAt(field, actor, prey.x, prey.y, params)) field.announce(actor, Act.shoot);
  },
}));

const geode: EnemyBehaviour = defineBehaviour(
  'geode',
  { shots: count(5), shotSpeed: units(140) },
  ({ shots, shotSpeed }) => ({
    died(field, row, kind) {
      const ghost = ghostOf(field, row, kind);
      spitFan(field, ghost, ghost.id & 7, shots, TAU / shots, shotSpeed);
    },
  }),
);

/** What lives among the rocks. */
export const beltEnemies: Bestiary = {
  rows: [
    enemy('grit', msg('Grit'), msg('Comes in hops, with a breath between them.'), {
      hp: 10,
      speed: 72,
      radius: 11,
      damage: 8,
      xp: 1,
    }),
    enemy('pillbug', msg('Pillbug'), msg('Armoured while it rolls. Hit it when it stops.'), {
      hp: 16,
      speed: 128,
      radius: 14,
      damage: 10,
      xp: 2,
    }),
    enemy('slinger', msg('Slinger'), msg('Lobs stones over any cover.'), {
      hp: 20,
      speed: 78,
      radius: 15,
      damage: 8,
      xp: 3,
    }),
    enemy('geode', msg('Geode'), msg('Bursts into splinters when it breaks.'), {
      hp: 34,
      speed: 56,
      radius: 18,
      damage: 7,
      xp: 4,
    }),
  ],
  behaviours: [grit, pillbug, slinger, geode],
};
