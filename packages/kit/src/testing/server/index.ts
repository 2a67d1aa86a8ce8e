export * from './postgres.ts';
export * from './programs.ts';
export * from './run-until-open.ts';
export * from './temporary-folder.ts';
export * from './test-command.ts';
export * from './test-database.ts';
export * from './test-server.ts';
