import { panesIn } from './panes.ts';
import type { OpenScreen } from './screen-stack.ts';

/**
 * What going back does on the top screen in `root`: press its `data-back` button, do as it was opened to, or close a
 * menu. From a `pane`, that pane's button comes first, and only the first pane's pilot goes any further.
 */
export function backActionOf(
  { screen, options, close }: OpenScreen,
  root: HTMLElement,
  pane?: HTMLElement,
): (() => void) | undefined {
  const top = root.lastElementChild;
  const leads = !pane || !top || panesIn(top)[0] === pane;
  const button =
    pane?.querySelector<HTMLElement>('[data-back]') ??
    (leads ? top?.querySelector<HTMLElement>('[data-back]:not([data-pane] *)') : undefined);
  if (button) return () => button.click();
  if (!leads) return undefined;
  return options.onBack ?? (screen.kind === 'menu' ? close : undefined);
}
