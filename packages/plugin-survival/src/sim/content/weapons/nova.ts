import { defineBehaviour, msg } from '@fourship/kit/sim';
import type { WeaponBehaviour } from '../../../contract/index.ts';
import { units } from '../param-kinds.ts';
import type { WeaponKit } from './weapon-kit.ts';

function pulse(id: string, freezes: boolean): WeaponBehaviour {
  return defineBehaviour(id, { push: units(36) }, ({ push }) => ({
    fire(field, weapon, { x, y }) {
      const { rows, count } = field.within(x, y, weapon.area);
      for (let at = 0; at < count; at++) field.chill(rows[at], weapon.duration, freezes);
      if (count > 0) field.blast(x, y, weapon.area, weapon.damage, weapon, push);
      return count > 0;
    },
  }));
}

export const nova: WeaponKit = {
  rows: [
    {
      id: 'nova',
      name: msg('Frost nova'),
      description: msg('A ring of cold shoves back and slows all that comes close.'),
      behaviour: 'nova',
      element: 'frost',
      roles: ['control', 'defence'],
      stats: { damage: 12, cooldown: 2.2, area: 135, duration: 1.2 },
      levels: [
        { damage: 6, area: 12 },
        { damage: 6, cooldown: -0.2 },
        { damage: 6, area: 18 },
        { damage: 10, cooldown: -0.2 },
      ],
    },
    {
      id: 'absolute-zero',
      name: msg('Absolute zero'),
      description: msg('The ring freezes enemies solid, and the frozen are harmless.'),
      behaviour: 'freezing-nova',
      element: 'frost',
      roles: ['control', 'defence'],
      evolves: { weapon: 'nova', passive: 'nanites' },
      stats: { damage: 58, cooldown: 1.9, area: 195, duration: 0.7 },
      levels: [],
    },
  ],
  behaviours: [pulse('nova', false), pulse('freezing-nova', true)],
};
