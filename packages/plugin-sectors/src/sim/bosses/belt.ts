import { TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { angleToTarget, beginCharge, Mode, runCharge, type EnemyBehaviour } from '@fourship/plugin-survival/contract';
import { chargeParams, enemy, spitFan, strikeAt, type Bestiary } from '../enemies/manoeuvres.ts';
import { count, extra, radians, seconds, times, units, warning } from '../param-kinds.ts';
import { beatOf, phaseOf, release, routineParams } from './routine.ts';

const CRUSHER = {
  ...routineParams([95, 80, 66]),
  ...chargeParams(620, 1, 0.9, 1.1),
  gravel: count([5, 7, 9]),
  gravelGap: radians(0.17),
  gravelSpeed: units(210),
  /** The quake that follows a charge. */
  radius: units(190),
  warning: warning(0.9),
  power: times(2),
  young: extra([0, 3, 5]),
};

const crusher: EnemyBehaviour = defineBehaviour('crusher', CRUSHER, (params) => ({
  steer(field, actor) {
    const phase = phaseOf(actor);
    if (actor.mode !== Mode.roaming) {
      if (actor.mode === Mode.recovering && actor.timer === 0) {
        strikeAt(field, actor, actor.x, actor.y, params);
        release(field, actor, params.young[phase]);
      }
      runCharge(field, actor, params);
      return;
    }
    const beat = beatOf(actor, params);
    if (beat >= 2) beginCharge(field, actor, params);
    else if (beat >= 0)
      spitFan(field, actor, angleToTarget(actor), params.gravel[phase] + beat, params.gravelGap, params.gravelSpeed);
  },
}));

const MOTHERLODE = {
  ...routineParams([130, 112, 96]),
  /** A rockfall is ranks of strikes that march over the pilot, each with one place left out. */
  ranks: count([2, 3, 4]),
  files: count(7),
  spacing: units(124),
  rankDelay: seconds(0.35),
  radius: units(56),
  warning: warning(1.1),
  power: times(2),
  ringShots: count([18, 22, 28]),
  ringSpeed: units(150),
  young: extra([2, 3, 4]),
};

const motherlode: EnemyBehaviour = defineBehaviour('motherlode', MOTHERLODE, (params) => ({
  steer(field, actor) {
    const [beat, phase] = [beatOf(actor, params), phaseOf(actor)];
    if (beat < 0) return;
    if (beat % 2 === 1) {
      // The ring is a quarter open, to one side of the pilot.
      const shots = params.ringShots[phase];
      spitFan(
        field,
        actor,
        angleToTarget(actor) + (beat % 4 === 1 ? 1.9 : -1.9),
        shots,
        (0.75 * TAU) / shots,
        params.ringSpeed,
      );
      if (beat % 4 === 3) release(field, actor, params.young[phase]);
      return;
    }
    const { x, y, toX, toY, distance } = actor;
    const spared = field.random.below(params.files);
    for (let rank = 0; rank < params.ranks[phase]; rank++) {
      for (let file = 0; file < params.files; file++) {
        const out = distance + (rank - 1) * params.spacing;
        const aside = (file - (params.files - 1) / 2) * params.spacing;
        if (file !== spared)
          strikeAt(
            field,
            actor,
            x + toX * out - toY * aside,
            y + toY * out + toX * aside,
            params,
            rank * params.rankDelay,
          );
      }
    }
  },
}));

/** The belt's two bosses. */
export const beltBosses: Bestiary = {
  rows: [
    enemy('crusher', msg('The Crusher'), msg('Sprays gravel, charges, and shakes the ground where it stops.'), {
      hp: 1500,
      speed: 82,
      radius: 56,
      damage: 12,
      xp: 150,
      spawns: 'pillbug',
      phases: 3,
    }),
    enemy('motherlode', msg('The Motherlode'), msg('Brings down ranks of rock, with one way through.'), {
      hp: 2700,
      speed: 76,
      radius: 74,
      damage: 11,
      xp: 1000,
      spawns: 'geode',
      phases: 3,
    }),
  ],
  behaviours: [crusher, motherlode],
};
