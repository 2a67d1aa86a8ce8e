export * from './replays.ts';
export * from './viewer-actions.ts';
