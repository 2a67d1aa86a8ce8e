import type { Setup } from '@fourship/core/sim';
import { PINNED } from '@fourship/kit/sim';

/** What a board's setup says of itself. */
export interface Pin {
  readonly board: string;
  /** In a room, the id under which the server keeps the run's frames. */
  readonly roomRun?: string;
}

/** Undefined for a setup that is no board's. */
export function pinOf({ data }: Setup): Pin | undefined {
  const { board, roomRun } = (data[PINNED] ?? {}) as Record<string, unknown>;
  return typeof board === 'string' ? { board, ...(typeof roomRun === 'string' && { roomRun }) } : undefined;
}
