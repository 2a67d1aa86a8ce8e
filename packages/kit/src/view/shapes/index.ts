export * from './models.ts';
export * from './motions.ts';
export * from './row-art.ts';
export * from './strokes.ts';
