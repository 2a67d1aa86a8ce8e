import type { Host } from '@fourship/core/sim';
import { actions, AIM_STICK, type ButtonAction } from '@fourship/kit/view';
import { RELEASED_ACTIONS } from '../compat.ts';
import { checkActions } from './check-actions.ts';
import { defaultBindings, type DefaultBindings } from './default-bindings.ts';

/** What a pilot can do besides move. */
interface Abilities {
  readonly aims: boolean;
  readonly actions: readonly ButtonAction[];
}

/** The game's controls, as its plugins declare them. */
export interface ControlScheme extends Abilities {
  readonly defaults: DefaultBindings;
  /** What screens offer. It differs from what is read only in a game that declares nothing. */
  readonly shown: Abilities;
}

/** Throws if the declarations cannot work together. */
export function createScheme({ all, owned }: Pick<Host, 'all' | 'owned'>): ControlScheme {
  const declared = owned(actions).flatMap(({ plugin, value }) => (value === AIM_STICK ? [] : { plugin, value }));
  checkActions(declared);
  const shown = { aims: all(actions).includes(AIM_STICK), actions: declared.map(({ value }) => value) };
  const read = all(actions).length > 0 ? shown : { aims: true, actions: RELEASED_ACTIONS };
  return { ...read, shown, defaults: defaultBindings(read.actions, read.aims) };
}

/** The bits of these actions, together. */
export const bitsOf = (some: readonly ButtonAction[]): number => some.reduce((bits, { bit }) => bits | bit, 0);
