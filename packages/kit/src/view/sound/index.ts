export * from './cue.ts';
export * from './row-sounds.ts';
export * from './score.ts';
export * from './speaker.ts';
export * from './synth.ts';
export * from './voices.ts';
export * from './warnings.ts';
