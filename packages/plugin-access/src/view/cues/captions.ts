import type { Warning } from '@fourship/kit/view/sound';

/** Long enough to read with half an eye. */
const SECONDS = 2.5;
const MOST_LINES = 3;

/** A warning that is on show. */
export interface Caption extends Warning {
  readonly secondsLeft: number;
}

/** The captions after one more warning. The same words keep their line, and a fourth takes that of the oldest. */
export function withWarning(captions: readonly Caption[], warning: Warning): Caption[] {
  const least = Math.min(...captions.map(({ secondsLeft }) => secondsLeft));
  const replaced =
    captions.find(({ words }) => words === warning.words) ??
    captions.find(({ secondsLeft }) => captions.length === MOST_LINES && secondsLeft === least);
  const fresh = { ...warning, secondsLeft: SECONDS };
  return replaced ? captions.map((caption) => (caption === replaced ? fresh : caption)) : [...captions, fresh];
}

/** The captions that are left after some time. */
export function later(captions: readonly Caption[], seconds: number): Caption[] {
  return captions
    .map((caption) => ({ ...caption, secondsLeft: caption.secondsLeft - seconds }))
    .filter(({ secondsLeft }) => secondsLeft > 0);
}
