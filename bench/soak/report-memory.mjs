// Loaded into a server with --import. At SIGUSR2 it collects its garbage, and prints the memory that is left.
import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
/** @type {() => void} */
const collect = runInNewContext('gc');

process.on('SIGUSR2', () => {
  // Buffers that one collection finds dead are counted until the next.
  collect();
  collect();
  const { heapUsed, external, rss } = process.memoryUsage();
  const { code_and_metadata_size: compiled, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  process.stderr.write(`memory ${heapUsed + external} ${compiled + bytecode} ${rss}\n`);
});
