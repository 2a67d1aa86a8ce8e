export * from './bookkeepers.ts';
export * from './headless.ts';
export * from './profile.ts';
