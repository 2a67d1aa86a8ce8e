export { startGame, type GameOptions } from './start-game.ts';
