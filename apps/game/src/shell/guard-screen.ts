import { panesIn } from './panes.ts';
import type { OpenScreen } from './screen-stack.ts';

/** A press that was meant for the game must not answer a screen that has just appeared. */
const GUARD_MS = 350;

/**
 * Has a prompt or a cover ignore presses at first, and likewise each pane that appears in it later, while the others go
 * on. `data-ready` says that every part of it takes presses. The returned function ends this.
 */
export function guardScreen(entry: OpenScreen, element: HTMLElement): () => void {
  const guarded = entry.options.guarded ?? (entry.screen.kind === 'prompt' || entry.screen.kind === 'cover');
  const timers: ReturnType<typeof setTimeout>[] = [];
  const known = new WeakSet(panesIn(element));
  const reflect = (): void =>
    void element.toggleAttribute('data-ready', entry.ready && !element.querySelector('[data-guarded]'));

  function afterGuard(end: () => void): void {
    timers.push(setTimeout(() => [end(), reflect()], GUARD_MS));
  }

  const observer = new MutationObserver(() => {
    for (const pane of panesIn(element).filter((one) => !known.has(one))) {
      known.add(pane);
      pane.setAttribute('data-guarded', '');
      afterGuard(() => pane.removeAttribute('data-guarded'));
    }
    reflect();
  });

  entry.ready = !guarded;
  reflect();
  if (guarded) {
    afterGuard(() => (entry.ready = true));
    observer.observe(element, { subtree: true, childList: true });
  }
  return () => {
    observer.disconnect();
    timers.forEach(clearTimeout);
    for (const pane of panesIn(element)) pane.removeAttribute('data-guarded');
    entry.ready = false;
    reflect();
  };
}
