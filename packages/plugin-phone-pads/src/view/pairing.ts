import { MAX_PILOTS } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { CODE_LENGTH, KEY_LENGTH, randomWord } from '../protocol/relay.ts';

// Phones belong to a tab, so that they are still its own after a reload, and a second tab is another screen.
const STORED = 'fourship.phone-pads.screen';

const word = (length: number): z.ZodMiniString<string> => z.string().check(z.length(length), z.regex(/^[\w-]+$/));

const schema = z.object({
  key: word(KEY_LENGTH),
  pass: word(CODE_LENGTH),
  phones: z.array(
    z.object({
      tab: z.string(),
      browser: z.string(),
      number: z.int(),
      /** Left out for one that had no seat, or was away. */
      player: z.optional(z.int().check(z.minimum(0), z.maximum(MAX_PILOTS - 1))),
    }),
  ),
});

/** What the server knows a screen by, what lets a new phone in, and the phones that have been let in. */
export type Pairing = z.output<typeof schema>;

/** That of a screen which nobody has seen. */
export function newPairing(): Pairing {
  return { key: randomWord(KEY_LENGTH), pass: randomWord(CODE_LENGTH), phones: [] };
}

/** This tab's, or a new one. Nothing is lost with an unreadable one but the need to scan again. */
export function loadPairing(): Pairing {
  try {
    return schema.parse(JSON.parse(sessionStorage.getItem(STORED) ?? ''));
  } catch {
    return newPairing();
  }
}

/** Where storage is blocked, phones scan again after the screen reloads. */
export function savePairing(pairing: Pairing): void {
  try {
    sessionStorage.setItem(STORED, JSON.stringify(pairing));
  } catch {
    // It lasts as long as the page.
  }
}
