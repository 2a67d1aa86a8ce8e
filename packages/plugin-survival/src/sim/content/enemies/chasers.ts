import { ticksIn } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { flyAhead, handedness, veer } from '../../../contract/index.ts';
import { extra, seconds, ticks, times, units } from '../param-kinds.ts';
import { release, type EnemyKit } from './manoeuvres.ts';

const ZIGZAG = { legTicks: ticks(32), forward: times(0.8), sideways: times(0.6) };

/** An orbiter circles from one distance in, and dives from the other. */
const CIRCLE = { circleFrom: units(330), diveFrom: units(70), forward: times(0.3), sideways: times(0.95) };

/** Enemies whose only weapon is their touch. */
export const chasers: EnemyKit = {
  rows: [
    {
      id: 'mote',
      name: msg('Mote'),
      description: msg('Flies straight at the nearest pilot.'),
      behaviour: 'chase',
      hp: 10,
      speed: 72,
      radius: 11,
      damage: 8,
      xp: 1,
    },
    {
      id: 'dart',
      name: msg('Dart'),
      description: msg('Fast and frail, and zigzags as it comes.'),
      behaviour: 'zigzag',
      hp: 7,
      speed: 132,
      radius: 9,
      damage: 6,
      xp: 1,
    },
    {
      id: 'splitter',
      name: msg('Splitter'),
      description: msg('Bursts into shards when it dies.'),
      behaviour: 'split',
      hp: 26,
      speed: 58,
      radius: 17,
      damage: 10,
      xp: 2,
      spawns: 'shard',
    },
    {
      id: 'shard',
      name: msg('Shard'),
      description: msg('A quick splinter of something larger.'),
      behaviour: 'chase',
      hp: 4,
      speed: 116,
      radius: 7,
      damage: 5,
      xp: 0,
    },
    {
      id: 'comet',
      name: msg('Comet'),
      description: msg('Crosses the field in a line abreast, and never turns.'),
      behaviour: 'cross',
      hp: 14,
      speed: 250,
      radius: 11,
      damage: 10,
      xp: 2,
    },
    {
      id: 'orbiter',
      name: msg('Orbiter'),
      description: msg('Circles its prey, closer with every turn.'),
      behaviour: 'circle',
      hp: 16,
      speed: 175,
      radius: 11,
      damage: 9,
      xp: 2,
    },
  ],
  behaviours: [
    { id: 'chase' },
    defineBehaviour('zigzag', ZIGZAG, ({ legTicks, forward, sideways }) => ({
      coasts: true,
      steer(_field, actor) {
        // Choosing between `sideways` and its negative would allocate a number for each enemy.
        veer(actor, forward, ((actor.timer + actor.id) % (legTicks * 2) < legTicks ? 1 : -1) * sideways);
      },
    })),
    defineBehaviour('split', { young: extra(3), eliteYoung: extra(9) }, ({ young, eliteYoung }) => ({
      died: (field, enemy, kind) => release(field, enemy, kind, field.enemies.elite[enemy] ? eliteYoung : young),
    })),
    defineBehaviour('cross', { lifeSeconds: seconds(7) }, ({ lifeSeconds }) => ({
      steer(field, actor) {
        flyAhead(actor, 1);
        const { width, height } = field.arena;
        const leaving =
          (Math.abs(actor.x) * 2 >= width && actor.x * actor.moveX > 0) ||
          (Math.abs(actor.y) * 2 >= height && actor.y * actor.moveY > 0);
        if (leaving || actor.timer >= ticksIn(lifeSeconds)) field.dismiss(actor.row);
      },
    })),
    defineBehaviour('circle', CIRCLE, ({ circleFrom, diveFrom, forward, sideways }) => ({
      coasts: true,
      steer(_field, actor) {
        if (actor.distance > circleFrom || actor.distance < diveFrom) return;
        veer(actor, forward, handedness(actor) * sideways);
      },
    })),
  ],
};
