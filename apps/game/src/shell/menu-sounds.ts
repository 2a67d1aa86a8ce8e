import type { Audio } from '@fourship/core/view';

/** Hertz at the start and the end of each blip. */
const PITCHES = { move: [620, 660], confirm: [660, 1320], back: [520, 300] } as const;
const SECONDS = 0.08;
const LOUDNESS = 0.07;

/** A quiet answer to a press in a menu, so that it can be told from across a room. */
export function playMenuSound({ output }: Audio, kind: keyof typeof PITCHES): void {
  if (!output) return;
  const { context, effects } = output;
  const [from, to] = PITCHES[kind];
  const end = context.currentTime + SECONDS;
  const tone = context.createOscillator();
  const level = context.createGain();
  tone.type = 'triangle';
  tone.frequency.setValueAtTime(from, context.currentTime).exponentialRampToValueAtTime(to, end);
  level.gain.setValueAtTime(LOUDNESS, context.currentTime).exponentialRampToValueAtTime(LOUDNESS / 50, end);
  tone.connect(level).connect(effects);
  tone.start();
  tone.stop(end);
}
