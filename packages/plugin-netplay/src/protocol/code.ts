/** No two look alike, and with no vowels a code spells no word. */
export const CODE_ALPHABET = 'CDFGHJKMNPRTVWXY3479';

/** Six of twenty characters make 64 million codes. */
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a code as people type or paste it: in any case, with spaces or dashes, or inside a whole link. */
export function readCode(text: string): string | undefined {
  const linked = /[?&]room=((?:[\w+-]|%20)*)/i.exec(text)?.[1].replace(/%20/g, '');
  const code = (linked ?? text)
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}+]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : undefined;
}
