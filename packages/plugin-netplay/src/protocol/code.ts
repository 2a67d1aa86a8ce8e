/** No two look alike, and with no vowels a code spells no word. */
export const CODE_ALPHABET = 'CDFGHJKMNPRTVWXY3479';

/** Six of twenty characters make 64 million codes. */
export const CODE_LENGTH = 6;

const FILLER = '[^a-z0-9]';
const LEADING_CODE = new RegExp(`^(?:${FILLER}*[${CODE_ALPHABET}]){${CODE_LENGTH}}(?![a-z0-9])`, 'i');

/**
 * Reads a code as people type it, in any case and with spaces or dashes, or from a link as chat apps leave it: escaped
 * once or more, with brackets, marks or words stuck to its end.
 */
export function readCode(text: string): string | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const linked = /[?&;]room=([^&]*)/i.exec(plain)?.[1];
  const typed = LEADING_CODE.exec(linked ?? plain)?.[0];
  return typed?.replace(new RegExp(FILLER, 'gi'), '').toUpperCase();
}
