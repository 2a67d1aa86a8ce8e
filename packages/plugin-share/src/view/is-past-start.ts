import { clockTime } from '@fourship/core/sim';
import type { Bookmark } from '@fourship/plugin-replay/contract';

type Timed = Pick<Bookmark, 'time'>;

/** Whether a moment is worth offering beside its replay's start: the clock tells the two apart. */
export function isPastStart({ moment, start }: { readonly moment: Timed; readonly start?: Timed }): boolean {
  return clockTime(moment.time) !== clockTime(start?.time ?? 0);
}
