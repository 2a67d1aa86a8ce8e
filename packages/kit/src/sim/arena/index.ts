export * from './arena.ts';
export * from './flow-field.ts';
export * from './round-solids.ts';
export * from './spot.ts';
