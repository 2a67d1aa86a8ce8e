import { paramKind, type ParamKind } from '@fourship/kit/sim';

export { count, points, share, times } from '@fourship/kit/sim/param-kinds';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** A period in ticks, of which there are 60 to a second. */
export const ticks: ParamKind = paramKind(1, 18_000, 'whole');
/** Seconds of freezing, which the game ends after two. */
export const coldSeconds: ParamKind = paramKind(0, 2);
/** A distance. */
export const units: ParamKind = paramKind(0, 4000);
/** The part of its damage that a shot hands on. It is well under 1, so that every chain of shots ends. */
export const handedOn: ParamKind = paramKind(0, 0.7);
