import type { Screen, ScreenProps } from '@fourship/core/view';
import type { ComponentType } from 'preact';

/** Declares a screen whose code is already here, so that opening it needs no download. */
export function defineScreen<Params = undefined>(
  id: string,
  kind: Screen['kind'],
  component: ComponentType<ScreenProps<Params>>,
): Screen<Params> {
  return { id, kind, load: () => Promise.resolve({ default: component }) };
}
