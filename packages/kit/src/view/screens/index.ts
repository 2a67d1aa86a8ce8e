export { confirm } from './confirm.tsx';
export * from './define-screen.ts';
export * from './double-presses.ts';
export * from './leaving.ts';
export * from './qr-code.tsx';
export * from './row-list.tsx';
export * from './steps.tsx';
export * from './storage-advice.tsx';
