import { defineService, type Service } from '@fourship/core/sim';

/** How much the server keeps for links. */
export interface LinkLimits {
  /** Of all links' files together. Past it, those opened longest ago make room. */
  readonly totalBytes: number;
  /** A link that was made or opened in this many days is never dropped for room, and a new one is refused instead. */
  readonly safeDays: number;
  /** How many links one browser may have. */
  readonly perOwner: number;
  /** What one address may send to one process in a day. */
  readonly dailyBytesPerAddress: number;
}

/** Provide it from a `./server` entry to change them. */
export const linkLimits: Service<LinkLimits> = defineService<LinkLimits>('share.link-limits', {
  totalBytes: 512 * 1024 * 1024,
  safeDays: 7,
  perOwner: 100,
  dailyBytesPerAddress: 32 * 1024 * 1024,
});
