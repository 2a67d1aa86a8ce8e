import { defineBehaviour, msg } from '@fourship/kit/sim';
import { Act, type EnemyBehaviour } from '../../../contract/index.ts';
import { extra, share, units } from '../param-kinds.ts';
import { awaitTurn, rangedParams, release, type EnemyKit } from './manoeuvres.ts';

const MENDER = { ...rangedParams(280, 120), radius: units(150), heal: share(0.3) };

const mender: EnemyBehaviour = defineBehaviour('mend', MENDER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (!awaitTurn(actor, params)) return;
    const { rows, count } = field.within(actor.x, actor.y, params.radius);
    for (let at = 0; at < count; at++) if (rows[at] !== actor.row) field.mend(rows[at], params.heal);
    field.announce(actor, Act.heal, actor.x, actor.y, params.radius);
  },
}));

const brood: EnemyBehaviour = defineBehaviour('hatch', { ...rangedParams(340, 170), young: extra(4) }, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (!awaitTurn(actor, params)) return;
    release(field, actor.row, actor.kind, params.young);
    field.announce(actor, Act.hatch);
  },
}));

/** Enemies that hang back and make the rest worse. */
export const supporters: EnemyKit = {
  rows: [
    {
      id: 'mender',
      name: msg('Mender'),
      description: msg('Heals the enemies around it.'),
      behaviour: 'mend',
      hp: 34,
      speed: 74,
      radius: 14,
      damage: 6,
      xp: 5,
    },
    {
      id: 'brood',
      name: msg('Brood'),
      description: msg('Hatches shards for as long as it lives.'),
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
