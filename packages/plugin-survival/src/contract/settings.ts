import { msg } from '@fourship/kit/sim';

/** How bright pilots' attacks are drawn. Read it from `settingValues`, and draw them inside `Painter.faded`. */
export const friendlyEffects = {
  kind: 'slider',
  id: 'survival.friendly-effects',
  label: msg('Friendly effects'),
  group: msg('Picture'),
  default: 1 as number,
  min: 0.2,
  max: 1,
  step: 0.1,
  format: { style: 'percent' },
} as const;
