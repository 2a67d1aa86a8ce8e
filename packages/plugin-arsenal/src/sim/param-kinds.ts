import { paramKind, type ParamKind } from '@fourship/kit/sim';

export { points, share, ticks, times, units } from '@fourship/kit/sim/param-kinds';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** Seconds of slowing or freezing, which the game ends after two. */
export const coldSeconds: ParamKind = paramKind(0, 2);
/** A shot's radius. */
export const size: ParamKind = paramKind(1, 255, 'whole');
/** How many of something. It is low, since some of these multiply. */
export const few: ParamKind = paramKind(0, 6, 'whole');
/** An angle. */
export const radians: ParamKind = paramKind(0, 7);
