import { paramKind, type ParamKind } from '@fourship/kit/sim';

export {
  count,
  extra,
  points,
  radians,
  seconds,
  share,
  ticks,
  times,
  units,
  warning,
} from '@fourship/kit/sim/param-kinds';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** What a column keeps in one byte, such as a shot's radius. */
export const byte: ParamKind = paramKind(1, 255, 'whole');
