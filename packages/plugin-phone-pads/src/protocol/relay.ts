// What screens and phones say to the server, which passes text between them and reads none of it.
//
//   screen → server   `screen VERSION KEY` once, then `LINE TEXT` for a phone. With no text, it hangs up on that phone.
//   server → screen   a `Welcome` once, then `LINE TEXT` from a phone. With no text, that phone has hung up.
//   phone  → server   `phone VERSION CODE` once, then text for the screen.
//
// A line is one connection of a phone. A screen's code is a hash of its key, so whoever has seen it cannot pose as it.

/** Raised when an old page could not talk to a new one. */
export const VERSION = 1;

/** From the server's address. */
export const SOCKET_PATH = 'api/pads/socket';
export const PAGE_PATH = 'phone-pads/';

/** The length of a code and of a pass: 66 bits each. */
export const CODE_LENGTH = 11;
/** The length of a screen's key and of a phone's id. */
export const KEY_LENGTH = 22;
export const LINE_LENGTH = 8;

/** How often the server speaks to a screen that is idle. Proxies cut a socket after a minute of silence. */
export const BEAT_MS = 25_000;

/** The most that one message may hold. */
export const MAX_BYTES = { screen: 16 * 1024, phone: 1024 } as const;

/** Why the server hangs up. */
export const Closed = { unreadable: 4400, replaced: 4409, outdated: 4426, excessive: 4429 } as const;

/** What a screen is told first. */
export interface Welcome {
  readonly code: string;
  /** Where others reach the server, if its flags say. */
  readonly publicUrl?: string;
}

/** Splits `LINE TEXT`. */
export function readAddressed(message: string): [line: string, text: string] {
  return [message.slice(0, LINE_LENGTH), message.slice(LINE_LENGTH + 1)];
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Six unguessable bits to a character. Unlike `randomUUID`, this works over plain HTTP. */
export function randomWord(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ALPHABET[byte % 64]).join('');
}
