import type { Layer, Moment } from '@fourship/core/view';
import { h, render, type ComponentType } from 'preact';

/** A HUD layer that renders a component only when the plain values that it shows have changed. */
export function drawnWhenChanged<Props extends object>(
  root: HTMLElement,
  component: ComponentType<Props>,
  propsAt: (moment: Moment) => Props | undefined,
): Required<Pick<Layer, 'draw' | 'hide'>> {
  let shown: string | undefined;

  function show(props: Props | undefined): void {
    const next = props && JSON.stringify(props);
    if (next !== shown) render(props && h(component, props), root);
    shown = next;
  }

  return { draw: (moment) => show(propsAt(moment)), hide: () => show(undefined) };
}
