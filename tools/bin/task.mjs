import { runTask } from './run-task.mjs';

const [name, ...args] = process.argv.slice(2);
await runTask(name, args);
