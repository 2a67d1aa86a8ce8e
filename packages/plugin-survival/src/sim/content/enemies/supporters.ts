import { Act, type EnemyBehaviour } from '../../../contract/index.ts';
import { ATTACK_RANGE, isBeat, release, standOff, type EnemyKit } from './manoeuvres.ts';

const HEAL_RADIUS = 150;

const mender: EnemyBehaviour = {
  id: 'mend',
  steer(field, actor) {
    standOff(actor, 280);
    if (actor.distance > ATTACK_RANGE || !isBeat(actor, 120)) return;
    const { rows, count } = field.within(actor.x, actor.y, HEAL_RADIUS);
    for (let at = 0; at < count; at++) if (rows[at] !== actor.row) field.mend(rows[at], 0.3);
    field.announce(actor, Act.heal, actor.x, actor.y, HEAL_RADIUS);
  },
};

const brood: EnemyBehaviour = {
  id: 'hatch',
  steer(field, actor) {
    standOff(actor, 340);
    if (actor.distance > ATTACK_RANGE || !isBeat(actor, 170)) return;
    release(field, actor.row, actor.kind, 4);
    field.announce(actor, Act.hatch);
  },
};

/** Enemies that hang back and make the rest worse. */
export const supporters: EnemyKit = {
  rows: [
    {
      id: 'mender',
      name: 'Mender',
      description: 'Heals the enemies around it.',
      behaviour: 'mend',
      hp: 34,
      speed: 74,
      radius: 14,
      damage: 6,
      xp: 5,
    },
    {
      id: 'brood',
      name: 'Brood',
      description: 'Hatches shards for as long as it lives.',
      behaviour: 'hatch',
      hp: 80,
      speed: 52,
      radius: 22,
      damage: 12,
      xp: 8,
      spawns: 'shard',
    },
  ],
  behaviours: [mender, brood],
};
