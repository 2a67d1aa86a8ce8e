import { FourshipError, messageOf } from './errors.ts';

/** The encoding of a text file, from its byte order mark or from where the zeros fall in its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

// Browsers and Node have this, but the bare engines that `sim/` is typed for do not. No tick calls it.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/**
 * Reads text as people save it: UTF-8 or UTF-16, with or without a byte order mark. Errors name `what`. A `partial`
 * file may stop in the middle of a character.
 */
export function readTextFile(bytes: Uint8Array, what: string, { partial = false } = {}): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: partial });
  } catch {
    throw new FourshipError(`${what} is not UTF-8 or UTF-16 text.`, { code: 'not-text', values: { what } });
  }
}

/** Reads JSON in any of the encodings of `readTextFile`. */
export function readJsonFile(bytes: Uint8Array, what: string): unknown {
  const text = readTextFile(bytes, what);
  if (text.trim() === '') throw new FourshipError(`${what} is empty.`, { code: 'empty-file', values: { what } });
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only some engines say where.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && text.slice(0, Number(position)).split(/\r\n?|\n/).length;
    const where = line ? ` at line ${line}` : '';
    throw new FourshipError(`${what} is not valid JSON${where}: it is mistyped, cut short or another kind of file.`, {
      code: 'not-json',
      values: line ? { what, line } : { what },
    });
  }
}

/** A file's first bytes as text, to tell its kind by. Without its zeros, UTF-16 reads as ASCII does. */
export function sniffText(head: Uint8Array): string {
  return String.fromCharCode(...head.filter((byte) => byte !== 0));
}
