export { processOutput, runProgram, type Output } from './run-program.ts';
