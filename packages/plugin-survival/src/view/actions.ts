import { msg } from '@fourship/kit/sim';
import type { ButtonAction } from '@fourship/kit/view';
import { Button } from '../contract/index.ts';

/** What a pilot can do besides move and aim. */
export const ACTIONS: readonly ButtonAction[] = [
  { id: 'warp', bit: Button.warp, label: msg('Warp'), keys: ['Space'], secondKeys: ['Period'], pad: ['RB', 'RT'] },
  { id: 'decoy', bit: Button.decoy, label: msg('Decoy'), keys: ['KeyQ'], secondKeys: ['Slash'], pad: ['LB', 'LT'] },
  {
    id: 'reload',
    bit: Button.reload,
    label: msg('Reload'),
    keys: ['KeyR'],
    pad: ['X'],
    touch: 'none',
    automatic: true,
  },
  {
    id: 'interact',
    bit: Button.interact,
    label: msg('Revive'),
    keys: ['KeyE'],
    secondKeys: ['Enter'],
    pad: ['A'],
    touch: 'left',
    needsCrew: true,
    held: true,
    confirms: true,
  },
];
