import { defineService, type Service } from '@fourship/core/sim';
import { onLanguageChange, t } from '@fourship/kit/sim';
import { append } from '../append.ts';

/** Short messages over the picture, always as text. */
export interface Notices {
  /** Shows one for as long as it takes to read. */
  readonly show: (message: string, ofRun?: boolean) => void;
  /** Keeps one in the corner until it is pinned again with none. Mark it with `msg`: it follows the language. */
  readonly pin: (key: string, english: string | undefined) => void;
  /** Removes those that were shown as `ofRun`. */
  readonly clearThoseOfRuns: () => void;
}

/** The game's notices. */
export const gameNotices: Service<Notices> = defineService('game.notices');

const MAX_SHOWN = 4;
const MAX_LENGTH = 400;
const readingMs = (message: string): number => 2000 + message.length * 60;

/** Notices inside `root`. `--notices-height` is kept at the room that they take, for screens to leave free. */
export function createNotices(root: HTMLElement): Notices {
  const toasts = append(root, 'div', 'toasts');
  toasts.setAttribute('aria-live', 'polite');
  toasts.dataset.testid = 'notices';
  new ResizeObserver(() => {
    document.documentElement.style.setProperty('--notices-height', `${toasts.offsetHeight}px`);
  }).observe(toasts);
  const corner = append(root, 'div', 'pins');
  const pins = new Map<string, string>();

  function showPins(): void {
    corner.replaceChildren();
    for (const english of pins.values()) append(corner, 'p', 'pin').textContent = t(english);
  }
  onLanguageChange(showPins);

  return {
    show(whole, ofRun) {
      const message = whole.length > MAX_LENGTH ? `${whole.slice(0, MAX_LENGTH)}…` : whole;
      for (const old of [...toasts.children]) if (old.textContent === message) old.remove();
      const toast = append(toasts, 'p', ofRun ? 'toast of-run' : 'toast');
      toast.textContent = message;
      if (toasts.children.length > MAX_SHOWN) toasts.firstElementChild?.remove();
      setTimeout(() => toast.remove(), readingMs(message));
    },
    pin(key, english) {
      if (english === undefined) pins.delete(key);
      else pins.set(key, english);
      showPins();
    },
    clearThoseOfRuns: () => toasts.querySelectorAll('.of-run').forEach((toast) => toast.remove()),
  };
}
