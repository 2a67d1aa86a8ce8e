export * from './services.ts';
export * from './tabs.ts';
