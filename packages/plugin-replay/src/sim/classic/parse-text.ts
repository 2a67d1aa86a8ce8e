import { FourshipError, isFourshipError, readTextFile } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { checkLength } from '../limits.ts';
import { liftRows, type Rows } from './lift-rows.ts';

/** A classic file's values, unchecked. */
export interface ParsedText {
  readonly seed: unknown;
  /** One that is not JSON is undefined. */
  readonly rows: Rows;
  /** The text stopped early, and these are its whole rows. */
  readonly cutShort: boolean;
}

// The rows are checked by hand, to name the one at fault and to be quick about a million of them.
const fileSchema = z.object({ seed: z.optional(z.unknown()), ticks: z.custom<unknown[]>(Array.isArray) });

function foreign(what: string): FourshipError {
  return new FourshipError(`${what} is not a replay: it is neither a Fourship one nor JSON with "seed" and "ticks".`);
}

/** Parses a classic file, saving what it can of one that is cut short. */
export function parseText(file: Uint8Array, what: string): ParsedText {
  if (file.length === 0) throw new FourshipError(`${what} is empty.`);
  // A cut can fall in the middle of a UTF-16 character.
  const text = (decode(file) ?? decode(file.subarray(0, -1)))?.trim();
  if (text === '') throw new FourshipError(`${what} is empty.`);
  if (!text?.startsWith('{')) throw foreign(what);
  // Parsing six hours of rows takes over a second, and counting their brackets does not.
  checkLength(countOf('[', text) + countOf('{', text) - 2, what);

  const { rest, restore } = liftRows(text);
  const { json, cutShort } = parseOrSalvage(rest, what);
  const { data } = z.safeParse(fileSchema, json, { jitless: true });
  if (!data) throw foreign(what);
  return { seed: data.seed, rows: restore(data.ticks, parseLoosely), cutShort };
}

function parseOrSalvage(text: string, what: string): { json: unknown; cutShort: boolean } {
  const json = parseLoosely(text);
  if (json !== undefined) return { json, cutShort: false };
  if (!text.includes('"ticks"')) throw foreign(what);
  const salvaged = text.endsWith('}') ? undefined : salvage(tidy(text));
  if (salvaged !== undefined) return { json: salvaged, cutShort: true };
  throw new FourshipError(`${what} is damaged: it is not valid JSON, and no whole row can be saved from it.`);
}

function parseLoosely(text: string): unknown {
  return tryParse(text) ?? tryParse(tidy(text));
}

/** Makes JSON of what scripts often write instead: a comma after the last item, and a bare NaN or infinity. */
function tidy(text: string): string {
  return text.replace(/,(?=\s*[\]}])/g, '').replace(/([[,:]\s*)([-+]?(?:NaN|Infinity|inf|nan))\b/g, '$1"$2"');
}

/** Closes the text after its last whole row, or after its whole list of rows. */
function salvage(text: string): unknown {
  const whole = text.slice(0, text.lastIndexOf(']') + 1);
  return tryParse(`${whole}]}`) ?? tryParse(`${whole}}`);
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return readTextFile(bytes, 'The file');
  } catch (error) {
    if (isFourshipError(error)) return undefined;
    throw error;
  }
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
