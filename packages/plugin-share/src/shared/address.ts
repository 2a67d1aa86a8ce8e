/** The query parameter of the game's page that names a link. */
export const LINK_PARAMETER = 'run';

/** The characters of a link's id, none of which looks like another. */
export const ID_ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

/** About 49 bits, so that a link cannot be guessed. */
export const ID_LENGTH = 10;

const ID = new RegExp(`^([${ID_ALPHABET}]{${ID_LENGTH}})[^a-z0-9]*$`);

/** The id in what was typed or pasted, in any case, and less the punctuation of a sentence around the link. */
export function readLinkId(text: string): string | undefined {
  return ID.exec(text.trim().toLowerCase())?.[1];
}

/** A link's address, at a server whose own ends in a slash. */
export function addressOfLink(server: string, id: string): string {
  return `${server}?${LINK_PARAMETER}=${id}`;
}
