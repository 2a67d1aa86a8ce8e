/** What a replay's name ends in. Files are recognised by their content, whatever they are called. */
export const EXTENSION = '.fsreplay';

/** A high byte, "FSR" and both kinds of line ending, so that a transfer as text is noticed at once. */
export const SIGNATURE: readonly number[] = [0x89, 0x46, 0x53, 0x52, 0x0d, 0x0a, 0x1a, 0x0a];

/** Whether these bytes begin as a Fourship replay does, even one that has been mangled as text. */
export function looksRecorded(head: Uint8Array): boolean {
  // Decoding as UTF-8 turns the first byte into the three of a replacement character.
  return [1, 3].some((at) => head[0] >= 0x80 && SIGNATURE.slice(1, 4).every((byte, i) => head[at + i] === byte));
}
