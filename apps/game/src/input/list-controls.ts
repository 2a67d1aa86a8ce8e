import type { Action } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { ControlScheme } from './scheme.ts';

/** One thing that a pilot can do, and the control that does it, in the player's language. */
export interface ListedControl {
  readonly label: string;
  readonly control: string;
}

/** How to play on one device. What the game does by itself there is left out, and so is what takes a crew, when `alone`. */
export function listControls(
  { shown }: ControlScheme,
  hint: (action: Action) => string,
  alone = false,
): ListedControl[] {
  return [
    { label: t('Move'), control: hint('move') },
    ...(shown.aims ? [{ label: t('Aim'), control: hint('aim') }] : []),
    ...shown.actions
      .filter(({ needsCrew }) => !(alone && needsCrew))
      .map(({ id, label }) => ({ label: t(label), control: hint(id) })),
  ].filter(({ control }) => control !== t('Automatic'));
}
