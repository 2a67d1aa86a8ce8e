import { paramKind, type ParamKind } from '@fourship/kit/sim';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** A period in ticks, of which there are 60 to a second. */
export const ticks: ParamKind = paramKind(1, 18_000, 'whole');
/** Seconds of freezing, which the game ends after two. */
export const coldSeconds: ParamKind = paramKind(0, 2);
/** A distance. */
export const units: ParamKind = paramKind(0, 4000);
/** How many of something. */
export const count: ParamKind = paramKind(1, 32, 'whole');
/** A multiplier. */
export const times: ParamKind = paramKind(0, 20);
/** A part of a whole. */
export const share: ParamKind = paramKind(0, 1);
/** The part of its damage that a shot hands on. It is well under 1, so that every chain of shots ends. */
export const handedOn: ParamKind = paramKind(0, 0.7);
/** Damage or health. */
export const points: ParamKind = paramKind(0, 1000);
