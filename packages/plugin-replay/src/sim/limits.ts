import { TICKS_PER_SECOND } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';

/** The longest replay: six hours. */
export const MAX_TICKS: number = 6 * 60 * 60 * TICKS_PER_SECOND;

/** The largest replay, packed or unpacked. */
export const MAX_BYTES: number = 64 * 1024 * 1024;

/** The largest header, block or ending, unpacked. These become objects, which take many times their bytes. */
export const MAX_PARSED_BYTES: number = 4 * 1024 * 1024;

/** The most chunks in a file: twelve times what six hours of steady play makes. */
export const MAX_CHUNKS = 65_536;

/** Refuses a length over the limit. */
export function checkLength(ticks: number, what: string): void {
  if (ticks > MAX_TICKS) throw refusal('too-long', '{what} is too long: a replay lasts at most 6 hours.', { what });
}
