export * from './goals.ts';
export * from './measures.ts';
export * from './paints.ts';
