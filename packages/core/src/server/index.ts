export * from './commands.ts';
export * from './plugin.ts';
export * from './serving.ts';
