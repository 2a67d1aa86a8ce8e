import { hashText } from '@fourship/core/sim';

/** The seed that everybody has on one day, such as `2026-03-14`. */
export function dailySeed(day: string): number {
  return hashText(`daily ${day}`);
}
