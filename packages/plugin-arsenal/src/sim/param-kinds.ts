import { paramKind, type ParamKind } from '@fourship/kit/sim';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** A period in ticks, of which there are 60 to a second. */
export const ticks: ParamKind = paramKind(1, 3600, 'whole');
/** Seconds of slowing or freezing, which the game ends after two. */
export const coldSeconds: ParamKind = paramKind(0, 2);
/** A distance. */
export const units: ParamKind = paramKind(0, 2000);
/** A shot's radius. */
export const size: ParamKind = paramKind(1, 255, 'whole');
/** How many of something. It is low, since some of these multiply. */
export const few: ParamKind = paramKind(0, 6, 'whole');
/** A multiplier. */
export const times: ParamKind = paramKind(0, 20);
/** A part of a whole. */
export const share: ParamKind = paramKind(0, 1);
/** An angle. */
export const radians: ParamKind = paramKind(0, 7);
/** Damage or health. */
export const points: ParamKind = paramKind(0, 1000);
