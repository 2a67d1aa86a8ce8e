import { sniffText } from '@fourship/core/sim';

/** What a save calls itself. */
export const SAVE_FORMAT = 'fourship-hotseat';

/** How the name of an exported save ends. */
export const SAVE_SUFFIX = '.hotseat.json';

/** Whether a file is meant to be a save, by its name or by its first bytes in any encoding. */
export function looksLikeSave(name: string, head: Uint8Array): boolean {
  return name.endsWith(SAVE_SUFFIX) || sniffText(head).includes(`"${SAVE_FORMAT}"`);
}
