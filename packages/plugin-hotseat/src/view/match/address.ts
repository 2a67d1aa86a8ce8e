function changeAddress(change: (query: URLSearchParams) => void): void {
  const url = new URL(location.href);
  for (const name of ['mode', 'seats', 'seed', 'quick', 'match']) url.searchParams.delete(name);
  change(url.searchParams);
  history.replaceState(history.state, '', url);
}

/** Makes a reload go on with this match, and not start another. */
export function rememberMatchAddress(id: string): void {
  changeAddress((query) => query.set('match', id));
}

/** Makes a reload go to the title screen. */
export function forgetMatchAddress(): void {
  changeAddress(() => undefined);
}
