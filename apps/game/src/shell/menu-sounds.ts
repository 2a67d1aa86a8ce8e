import type { Audio } from '@fourship/core/view';
import { Voices, type Patch } from '@fourship/kit/view/sound';

const blip = (from: number, to: number): Patch => [{ wave: 'triangle', pitch: [from, to], seconds: 0.07, gain: 0.09 }];

const BLIPS = { move: blip(620, 660), confirm: blip(660, 1320), back: blip(520, 300) };
const voices = new Voices('effects', 4);

/** A quiet answer to a press in a menu, so that it can be told from across a room. */
export function playMenuSound({ output }: Audio, kind: keyof typeof BLIPS): void {
  if (output) voices.play(output, BLIPS[kind], output.context.currentTime, 0, {});
}
