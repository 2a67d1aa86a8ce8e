import { currentControl, rememberFocus } from './focus.ts';
import { followFocus, settlePanes } from './panes.ts';

/** Names a screen by its heading and keeps the focus in it as it changes, until the returned function is called. */
export function keepFocusIn(screen: HTMLElement): () => void {
  function refresh(): void {
    const heading = screen.querySelector('h1, h2')?.textContent;
    if (heading && screen.ariaLabel !== heading) screen.ariaLabel = heading;
    // In a frame, focusing would take the keyboard from whatever is being typed in the page around it.
    const mayFocus = window === top || document.hasFocus();
    if (!settlePanes(screen, mayFocus) && mayFocus) currentControl(screen);
  }
  function remember({ target }: FocusEvent): void {
    rememberFocus(screen, target as HTMLElement);
    followFocus(screen, target as HTMLElement);
  }
  const observer = new MutationObserver(refresh);
  observer.observe(screen, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
  screen.addEventListener('focusin', remember);
  addEventListener('focus', refresh);
  refresh();
  return () => {
    observer.disconnect();
    removeEventListener('focus', refresh);
    screen.removeEventListener('focusin', remember);
  };
}
