import { KEY_LENGTH, randomWord } from '../protocol/relay.ts';

const STORED = 'fourship.phone-pads.id';

function idIn(storage: () => Storage): string | undefined {
  try {
    const stored = storage().getItem(STORED);
    const id = stored?.length === KEY_LENGTH ? stored : randomWord(KEY_LENGTH);
    storage().setItem(STORED, id);
    return id;
  } catch {
    return undefined;
  }
}

/** Where storage is blocked, the history entry still outlasts a reload. */
function idInHistory(): string {
  const id = typeof history.state === 'string' ? history.state : randomWord(KEY_LENGTH);
  history.replaceState(id, '');
  return id;
}

/** The secrets by which a screen knows this tab after a reload, and this browser in a new tab. */
export function identify(): { readonly tab: string; readonly browser: string } {
  const tab = idIn(() => sessionStorage) ?? idInHistory();
  return { tab, browser: idIn(() => localStorage) ?? tab };
}
