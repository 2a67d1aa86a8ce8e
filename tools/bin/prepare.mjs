// npm runs this after installing in a checkout, and before packing one or installing it from git.
import { markInstalled } from './install.mjs';
import { runTask } from './run-task.mjs';

// The script that started this install goes on to build with its own flags.
if (!process.env.FOURSHIP_INSTALLING) {
  const packing = process.env.npm_command === 'pack' || process.env.npm_command === 'publish';
  if (!packing) markInstalled();
  await runTask('prepare', []);
}
