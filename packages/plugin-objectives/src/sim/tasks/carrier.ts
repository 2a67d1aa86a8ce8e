import { defineBehaviour, msg, paramKind } from '@fourship/kit/sim';
import { Hazard, type EnemyBehaviour, type EnemyRow } from '@fourship/plugin-survival/contract';
import { quest as questSlice } from '../state.ts';
import { crewSize, seconds, times, units, type Scene, type Task } from './task.ts';

const ticks = paramKind(1, 3600, 'whole');

/** It comes as an elite, with an elite's health and size, so that what slays ordinary enemies outright spares it. */
export const CARRIER: EnemyRow = {
  id: 'relic-carrier',
  name: msg('Carrier'),
  description: msg('It has a relic aboard, and drops charges as it runs.'),
  behaviour: 'objectives.flee',
  hp: 44,
  speed: 120,
  radius: 20,
  damage: 8,
  xp: 2,
  look: {
    colour: [1, 0.84, 0.36],
    outline: [
      1, 0, 0.6, 0.35, 0.45, 0.9, -0.7, 0.9, -0.5, 0.35, -1, 0.25, -1, -0.25, -0.5, -0.35, -0.7, -0.9, 0.45, -0.9, 0.6,
      -0.35,
    ],
  },
};

/** Circles away from a pilot who is near, and leaves charges in its wake. */
export const flee: EnemyBehaviour = defineBehaviour(
  'objectives.flee',
  { wary: units(300), every: ticks(80), blast: units(70), fuse: seconds(1.3), power: times(1.5) },
  ({ wary, every, blast, fuse, power }) => ({
    steer(field, actor) {
      const away = actor.distance < wary ? 0.8 : 0;
      actor.moveX = -actor.toX * away - actor.toY * 0.5;
      actor.moveY = -actor.toY * away + actor.toX * 0.5;
      if (actor.distance < wary * 2 && actor.timer % every === every - 1)
        field.threaten(actor, { effect: Hazard.strike, x: actor.x, y: actor.y, radius: blast, warning: fuse, power });
    },
    died({ context, enemies }, enemy) {
      const quest = context.state(questSlice);
      if (quest.row >= 0 && quest.first === enemies.id[enemy]) quest.progress = 1;
    },
  }),
);

const rowOf = ({ field: { enemies }, quest }: Scene): number =>
  enemies.id.subarray(0, enemies.count).indexOf(quest.first);

/** Kill it before it jumps away. `first` is its id among the enemies, and `second` its full health. */
export const carrier: Task = defineBehaviour('carrier', { healthPerPilot: times(0.5) }, ({ healthPerPilot }) => ({
  radius: 240,
  begin({ field, quest }) {
    const row = field.spawn(CARRIER.id, quest.x, quest.y, true);
    if (row < 0) return;
    field.enemies.hp[row] *= 1 + healthPerPilot * (crewSize(field) - 1);
    quest.first = field.enemies.id[row];
    quest.second = field.enemies.hp[row];
  },
  advance(scene) {
    const { field, quest } = scene;
    const row = rowOf(scene);
    if (row < 0) return;
    quest.x = field.enemies.x[row];
    quest.y = field.enemies.y[row];
    quest.progress = Math.max(0, 1 - field.enemies.hp[row] / quest.second);
  },
  abandon(scene) {
    const row = rowOf(scene);
    if (row >= 0) scene.field.dismiss(row);
  },
}));
