import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { SHORTCUTS } from './actions.ts';
import type { Viewer } from './viewer.ts';

/** Takes the viewer's keys while its bar is the top screen. */
export function useShortcuts(bar: RefObject<HTMLElement | null>, viewer: Viewer): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const shortcut = SHORTCUTS.get(event.code);
      const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
      const pressesButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
      if (!shortcut || forBrowser || pressesButton || bar.current?.closest('[inert]')) return;
      event.preventDefault();
      shortcut(viewer);
    }
    // On the document, as a click on the picture takes the focus out of the bar.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [bar, viewer]);
}
