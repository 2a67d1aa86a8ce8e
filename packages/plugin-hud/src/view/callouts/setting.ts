import { msg } from '@fourship/kit/sim';
import type { ToggleSetting } from '@fourship/kit/view';

/** Whether each hit shows what it did. */
export const damageNumbers: ToggleSetting = {
  kind: 'toggle',
  id: 'hud.damage-numbers',
  label: msg('Damage numbers'),
  group: msg('Picture'),
  default: false,
};
