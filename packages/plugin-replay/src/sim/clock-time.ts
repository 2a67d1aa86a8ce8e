import { TICKS_PER_SECOND } from '@fourship/core/sim';

/** Ticks as a clock shows them: `4:07`, or `1:04:07`. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  const lead = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}
