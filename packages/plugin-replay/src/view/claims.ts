import { sniffText } from '@fourship/core/sim';
import { EXTENSION, looksRecorded } from '../sim/format/signature.ts';

/** Whether a file is a replay of either form, from its lower-cased name and its first bytes. */
export function claimsReplay(name: string, head: Uint8Array): boolean {
  const text = sniffText(head);
  return looksRecorded(head) || name.endsWith(EXTENSION) || /"ticks"\s*:\s*\[/.test(text);
}
