export * from './access.tsx';
export * from './action.tsx';
export * from './ask-api.ts';
export * from './sample-trial.ts';
export * from './use-loaded.ts';
export * from './table-guides.ts';
