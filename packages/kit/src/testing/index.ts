export * from './test-controls.ts';
export * from './test-shell.ts';
export * from './view-host.ts';
