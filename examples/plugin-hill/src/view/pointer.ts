import { msg } from '@fourship/kit/sim';
import type { ToggleSetting } from '@fourship/kit/view';

/** Whether an arrow beside each ship shows the way. */
export const pointer: ToggleSetting = {
  kind: 'toggle',
  id: 'hill.pointer',
  label: msg('Point to the hill'),
  group: msg('Picture'),
  default: true,
};
