export * from './choice.ts';
export * from './emblem.tsx';
export * from './name-editor.tsx';
export * from './pilot-choices.ts';
export * from './pilot-options.ts';
export * from './pilot-pane.tsx';
export * from './run-options.ts';
