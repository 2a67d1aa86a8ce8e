export * from './controls.ts';
export * from './drawing.ts';
export * from './platform.ts';
export * from './plugin.ts';
export * from './shell.ts';
