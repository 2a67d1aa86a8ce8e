import type { SimPlugin } from '@fourship/core/sim';
import { classicReplay, type ClassicChoices } from './classic/classic-replay.ts';
import { readClassic } from './classic/read-classic.ts';
import { readRecorded } from './format/read-recorded.ts';
import { replayDocument } from './format/replay-document.ts';
import { looksRecorded } from './format/signature.ts';
import type { Replay } from './replay.ts';

/** Reads a replay of either form, going by its content. Anything else throws one sentence that names `what`. */
export function readReplay(
  plugins: readonly SimPlugin[],
  file: Uint8Array,
  what: string,
  choices: ClassicChoices = {},
): Replay {
  replayDocument.checkSize(file.length, what);
  return looksRecorded(file) ? readRecorded(file, what) : classicReplay(plugins, readClassic(file, what), choices);
}

/** What the command says of a replay that is cut short. */
export function cutShortNotice(what: string, ticks: number): string {
  return `${what} is cut short: it plays as far as it is whole, which is ${ticks} ticks.`;
}
