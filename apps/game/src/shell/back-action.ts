import type { OpenScreen } from './screen-stack.ts';

/** What going back does on the top screen in `root`: press its `data-back` button, do as it was opened to, or close a menu. */
export function backActionOf({ screen, options, close }: OpenScreen, root: HTMLElement): (() => void) | undefined {
  const button = root.lastElementChild?.querySelector<HTMLElement>('[data-back]');
  if (button) return () => button.click();
  return options.onBack ?? (screen.kind === 'menu' ? close : undefined);
}
