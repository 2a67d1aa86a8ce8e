/** The longest name that a player can give a pilot, in UTF-16 units. */
export const NAME_LENGTH = 16;

/** Controls, halves of a character, and marks that would turn the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A name as one short line of text. */
export function tidyName(name: string): string {
  return name.replace(/\s+/g, ' ').trim().slice(0, NAME_LENGTH).replace(UNPRINTABLE, '').trim();
}
