import { paramKind, type ParamKind } from '@fourship/kit/sim';

export { count, extra, points, radians, seconds, ticks, times, units, warning } from '@fourship/kit/sim/param-kinds';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** How fast the ground moves things. A ship at its slowest must still make way against it. */
export const drift: ParamKind = paramKind(0, 95);
