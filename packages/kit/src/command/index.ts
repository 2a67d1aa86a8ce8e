export { commaList } from './comma-list.ts';
export { processOutput, runProgram, type Output } from './run-program.ts';
