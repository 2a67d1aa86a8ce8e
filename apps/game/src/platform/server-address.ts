/** The server's address, ending in a slash: the one given, or the one that `fourship serve` wrote into the page. */
export function findServer(given: string | undefined): string | undefined {
  const address = given?.trim() || document.querySelector<HTMLMetaElement>('meta[name="fourship-server"]')?.content;
  if (!address) return undefined;
  const { origin, pathname } = new URL(address, location.href);
  return origin + pathname.replace(/\/?$/, '/');
}
