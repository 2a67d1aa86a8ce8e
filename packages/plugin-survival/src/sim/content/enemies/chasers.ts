import { ticksIn } from '@fourship/core/sim';
import { flyAhead, handedness, release, type EnemyKit } from './manoeuvres.ts';

const ZIGZAG_TICKS = 32;
const COMET_TICKS = ticksIn(7);

/** An orbiter circles from this distance in, and dives once it is this close. */
const ORBIT_FROM = 330;
const DIVE_FROM = 70;

const SHARDS = 3;

/** Enemies whose only weapon is their touch. */
export const chasers: EnemyKit = {
  rows: [
    {
      id: 'mote',
      name: 'Mote',
      description: 'Flies straight at the nearest pilot.',
      behaviour: 'chase',
      hp: 10,
      speed: 72,
      radius: 11,
      damage: 8,
      xp: 1,
    },
    {
      id: 'dart',
      name: 'Dart',
      description: 'Fast and frail, and zigzags as it comes.',
      behaviour: 'zigzag',
      hp: 7,
      speed: 132,
      radius: 9,
      damage: 6,
      xp: 1,
    },
    {
      id: 'splitter',
      name: 'Splitter',
      description: 'Bursts into shards when it dies.',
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
      name: 'Shard',
      description: 'A quick splinter of something larger.',
      behaviour: 'chase',
      hp: 4,
      speed: 116,
      radius: 7,
      damage: 5,
      xp: 0,
    },
    {
      id: 'comet',
      name: 'Comet',
      description: 'Crosses the field in a line abreast, and never turns.',
      behaviour: 'cross',
      hp: 14,
      speed: 250,
      radius: 11,
      damage: 10,
      xp: 2,
    },
    {
      id: 'orbiter',
      name: 'Orbiter',
      description: 'Circles its prey, closer with every turn.',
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
    {
      id: 'zigzag',
      steer(_field, actor) {
        const aside = (actor.timer + actor.id) % (ZIGZAG_TICKS * 2) < ZIGZAG_TICKS ? 0.6 : -0.6;
        actor.moveX = actor.toX * 0.8 - actor.toY * aside;
        actor.moveY = actor.toY * 0.8 + actor.toX * aside;
      },
    },
    {
      id: 'split',
      died: (field, enemy, kind) => release(field, enemy, kind, SHARDS * (1 + field.enemies.elite[enemy] * 2)),
    },
    {
      id: 'cross',
      steer(field, actor) {
        flyAhead(actor, 1);
        const { width, height } = field.rules;
        const leaving =
          (Math.abs(actor.x) * 2 >= width && actor.x * actor.moveX > 0) ||
          (Math.abs(actor.y) * 2 >= height && actor.y * actor.moveY > 0);
        if (leaving || actor.timer >= COMET_TICKS) field.dismiss(actor.row);
      },
    },
    {
      id: 'circle',
      steer(_field, actor) {
        if (actor.distance > ORBIT_FROM || actor.distance < DIVE_FROM) return;
        const aside = handedness(actor) * 0.95;
        actor.moveX = actor.toX * 0.3 - actor.toY * aside;
        actor.moveY = actor.toY * 0.3 + actor.toX * aside;
      },
    },
  ],
};
