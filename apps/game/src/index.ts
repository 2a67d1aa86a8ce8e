export type { GameOptions } from './compose-game.ts';
export { startGame } from './start-game.ts';
