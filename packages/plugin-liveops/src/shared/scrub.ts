const ADDRESSES = [
  /\b(?:[a-z][a-z0-9+.-]*:\/\/|blob:|data:)[^\s"'”)]+/gi,
  /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g,
  /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b/g,
  /(?<![\w:])(?:(?:[0-9a-f]{1,4}:){7}[0-9a-f]{1,4}|(?:[0-9a-f]{1,4}:)*[0-9a-f]{0,4}::[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)(?![\w:])/gi,
];

/** The game puts what a player typed or named in double quotes. Engines put a property's name in single ones. */
const QUOTED = /["“„][^"“”]*["“”]/g;

const literally = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** An error's message without addresses, quoted text or any of these words, on one line. */
export function scrub(message: string, privateWords: Iterable<string> = []): string {
  const withoutAddresses = ADDRESSES.reduce((text, address) => text.replace(address, '<address>'), message);
  // The longest first, or "Ada" would leave the rest of "Ada King".
  const words = [...privateWords].filter((word) => word.trim() !== '').sort((a, b) => b.length - a.length);
  const anyWord = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words.map(literally).join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (words.length > 0 ? withoutAddresses.replace(anyWord, '<private>') : withoutAddresses)
    .replace(QUOTED, '"…"')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
