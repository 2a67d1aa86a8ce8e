import { msg } from '@fourship/kit/sim';
import type { EnemyBehaviour, EnemyRow, WaveRow } from '@fourship/plugin-survival/contract';
import { tide } from './tide.ts';

export const jelly: EnemyRow = {
  id: 'jelly',
  name: msg('Jelly'),
  description: msg('Lies still at low tide, and surges at high.'),
  behaviour: 'tide.surge',
  hp: 14,
  speed: 150,
  radius: 14,
  damage: 8,
  xp: 2,
  look: {
    colour: [0.5, 0.6, 1],
    outline: [1, 0, 0.4, 0.9, -0.2, 0.8, -1, 0.6, -0.3, 0, -1, -0.6, -0.2, -0.8, 0.4, -0.9],
  },
};

export const surge: EnemyBehaviour = {
  id: 'tide.surge',
  steer(field, actor) {
    const { height } = field.context.state(tide);
    actor.moveX *= height;
    actor.moveY *= height;
  },
};

export const bloom: WaveRow = { id: 'jelly-bloom', enemy: 'jelly', from: 5, formation: 'ring', count: 8, every: 45 };
