import { EXTENSION, looksRecorded } from '../sim/format/signature.ts';

/** Whether a file is a replay of either form, from its lower-cased name and its first bytes. */
export function claimsReplay(name: string, head: Uint8Array): boolean {
  // Without its zeros, UTF-16 reads as ASCII.
  const text = String.fromCharCode(...head.filter((byte) => byte !== 0));
  return looksRecorded(head) || name.endsWith(EXTENSION) || /"ticks"\s*:\s*\[/.test(text);
}
