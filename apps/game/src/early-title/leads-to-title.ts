/** Parameters that only set the page up, and those that other sites add to links. */
const ASKS_FOR_NO_MODE = /^(lang|debug|effects|quality|draw|ref|utm_\w+|\w*clid)$/;

/** Whether an address is sure to open the title. Any other parameter may be a plugin's, and those have not loaded. */
export function leadsToTitle({ search, hash }: Pick<Location, 'search' | 'hash'>): boolean {
  return hash === '' && [...new URLSearchParams(search).keys()].every((name) => ASKS_FOR_NO_MODE.test(name));
}
