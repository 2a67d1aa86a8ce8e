import { BRAND } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { append } from './append.ts';

/** The game's parts of the page, from back to front. */
export interface Page {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** The touch sticks and buttons. */
  readonly touch: HTMLElement;
  readonly hud: HTMLElement;
  readonly screens: HTMLElement;
  readonly notices: HTMLElement;
}

/** Fills the document's body with the game. */
export function createPage(): Page {
  const root = append(document.body, 'main', 'game');
  return {
    root,
    canvas: append(root, 'canvas', 'game-stage'),
    touch: append(root, 'div', 'game-touch'),
    hud: append(root, 'div', 'game-hud'),
    screens: append(root, 'div', 'game-screens'),
    notices: append(root, 'div', 'game-notices'),
  };
}

/** Replaces the game with the reason why it cannot run. */
export function showFailure({ root }: Page, reason: string): void {
  root.replaceChildren();
  root.dataset.top = 'cover';
  const panel = append(append(root, 'div', 'screen'), 'div', 'panel');
  panel.setAttribute('role', 'alert');
  append(panel, 'h1', '').textContent = t('{game} cannot start', { game: BRAND.name });
  append(panel, 'p', '').textContent = reason;
}
