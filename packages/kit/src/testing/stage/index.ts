export * from './listening-output.ts';
export * from './staged-game.ts';
export * from './test-stage.ts';
