import * as z from 'zod/mini';
import { CODE_LENGTH, KEY_LENGTH } from './relay.ts';

const id = z.string().check(z.length(KEY_LENGTH));

const schema = z.discriminatedUnion('type', [
  // `tab` outlasts a reload, and `browser` a closed tab.
  z.object({ type: z.literal('hello'), tab: id, browser: id, pass: z.string().check(z.length(CODE_LENGTH)) }),
  z.object({
    type: z.literal('press'),
    command: z.enum(['up', 'down', 'left', 'right', 'confirm', 'back', 'pause']),
    repeat: z.boolean(),
  }),
  z.object({ type: z.literal('choose'), serial: z.int(), index: z.int().check(z.minimum(0)) }),
  z.object({ type: z.literal('text'), serial: z.int(), value: z.string(), done: z.boolean() }),
  z.object({ type: z.enum(['join', 'leave']) }),
]);

/** What a phone says to its screen, besides what its thumbs do. */
export type PhoneMessage = z.output<typeof schema>;

/** Undefined for anything else. */
export function readPhoneMessage(text: string): PhoneMessage | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
