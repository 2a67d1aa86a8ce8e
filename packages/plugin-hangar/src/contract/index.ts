export * from './bookkeepers.ts';
export * from './daily.ts';
export * from './headless.ts';
export * from './profile.ts';
