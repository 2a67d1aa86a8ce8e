import { paramKind, type ParamKind } from '@fourship/kit/sim';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** A period in ticks, of which there are 60 to a second. */
export const ticks: ParamKind = paramKind(1, 3600, 'whole');
/** A length of time. */
export const seconds: ParamKind = paramKind(0.05, 60);
/** Seconds of telegraph, which are never fewer than a player needs. */
export const warning: ParamKind = paramKind(0.6, 10);
/** A distance, or a speed in units a second. */
export const units: ParamKind = paramKind(0, 2000);
/** How fast the ground moves things. A ship at its slowest must still make way against it. */
export const drift: ParamKind = paramKind(0, 95);
/** How many of something. */
export const count: ParamKind = paramKind(1, 32, 'whole');
/** How many of something, where none will do. */
export const extra: ParamKind = paramKind(0, 32, 'whole');
/** A multiplier. */
export const times: ParamKind = paramKind(0, 20);
/** An angle, either way. */
export const radians: ParamKind = paramKind(-7, 7);
/** Damage or XP. */
export const points: ParamKind = paramKind(0, 1000);
