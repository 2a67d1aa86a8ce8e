import { paramKind, type ParamKind } from './params.ts';

// Stored setups are checked against these bounds, so they may only ever be widened.

/** A period in ticks, of which there are 60 to a second. */
export const ticks: ParamKind = paramKind(1, 3600, 'whole');
/** A length of time. */
export const seconds: ParamKind = paramKind(0.05, 60);
/** Seconds of telegraph, which are never fewer than a player needs. */
export const warning: ParamKind = paramKind(0.6, 10);
/** A distance, or a speed in units a second. */
export const units: ParamKind = paramKind(0, 2000);
/** How many of something. */
export const count: ParamKind = paramKind(1, 32, 'whole');
/** How many of something, where none will do. */
export const extra: ParamKind = paramKind(0, 32, 'whole');
/** A multiplier. */
export const times: ParamKind = paramKind(0, 20);
/** A part of a whole. */
export const share: ParamKind = paramKind(0, 1);
/** An angle, either way. */
export const radians: ParamKind = paramKind(-7, 7);
/** An amount, such as of damage or health. */
export const points: ParamKind = paramKind(0, 1000);
