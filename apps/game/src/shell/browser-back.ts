/** Marks the history entry that lies under the game's own. Plugins keep their state in the one on top. */
const UNDERNEATH = 'fourship.underneath';

/** What the browser's Back means to the game. */
export interface BackAction {
  /** Whether the game has anywhere to go back to. If not, Back leaves the page as usual. */
  readonly wanted: () => boolean;
  readonly goBack: () => void;
}

const stateOf = (state: unknown): Record<string, unknown> => ({ ...(state as object | null) });

/**
 * Has the browser's and the mouse's Back go back within the game, by way of one more history entry.
 * Call the returned function whenever `wanted` may have become true.
 */
export function catchBrowserBack({ wanted, goBack }: BackAction): () => void {
  let added = false;
  let returning = false;

  addEventListener('popstate', ({ state }) => {
    if (!stateOf(state)[UNDERNEATH]) {
      if (returning) goBack();
      returning = false;
      return;
    }
    added = returning = wanted();
    // The entry on top has the address that a reload needs, and browsers skip one that is pushed in answer to Back.
    history.go(returning ? 1 : -1);
  });

  return () => {
    if (added || !wanted()) return;
    added = true;
    const state = stateOf(history.state);
    history.replaceState({ ...state, [UNDERNEATH]: true }, '');
    history.pushState({ ...state, [UNDERNEATH]: false }, '');
  };
}
