// A seat belongs to a tab. Session storage survives a reload and is copied to a duplicate of the tab, but a new tab
// starts without it, and so is a new player unless its `RoomKey` finds a closed tab's seat. The history entry does nearly the same where storage is blocked.

const KEY = 'fourship.netplay.seat';

function stored(): unknown {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return undefined;
  }
}

/** The token of the seat that this tab has in a room, if it has one. */
export function heldToken(code: string): string | undefined {
  const seat = stored() ?? (history.state as Record<string, unknown> | null)?.[KEY];
  return typeof seat === 'string' && seat.startsWith(`${code} `) ? seat.slice(code.length + 1) : undefined;
}

/** Remembers a seat, or none. It outlasts leaving the room, which may still have the ship. */
export function holdSeat(seat: { readonly code: string; readonly token: string } | undefined): void {
  const text = seat && `${seat.code} ${seat.token}`;
  history.replaceState({ ...(history.state as object | null), [KEY]: text }, '');
  try {
    if (text) sessionStorage.setItem(KEY, text);
    else sessionStorage.removeItem(KEY);
  } catch {
    // The history entry has it.
  }
}

/** Has the page's address say which room a reload should go back to, if any, and whether to watch. */
export function reloadInto(code: string | undefined, watching = false): void {
  const address = new URL(location.href);
  address.searchParams.delete('mode');
  if (code) address.searchParams.set('room', code);
  else address.searchParams.delete('room');
  if (watching) address.searchParams.set('watch', '1');
  else address.searchParams.delete('watch');
  history.replaceState(history.state, '', address);
}
