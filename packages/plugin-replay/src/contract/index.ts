export * from './replay-files.ts';
export * from './replays.ts';
export * from './viewer-actions.ts';
