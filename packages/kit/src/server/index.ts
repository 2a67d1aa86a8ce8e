export * from './blame.ts';
export * from './command/run-command.ts';
export type * from './environment.ts';
export * from './operators.ts';
export * from './repeat.ts';
export type { ServeFlags } from './serve/flags.ts';
export type { RunningServer } from './serve/start-server.ts';
export * from './source-maps.ts';
export * from './store-faults.ts';
