import { installIfStale } from './install.mjs';

/**
 * Runs `tools/tasks/NAME.ts`, installing first if need be.
 * @param {string} name
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runTask(name, args) {
  await installIfStale();
  const { tsImport } = await import('tsx/esm/api');
  /** @type {{ default: (args: string[]) => void | Promise<void> }} */
  const task = await tsImport(`../tasks/${name}.ts`, import.meta.url);
  try {
    await task.default(args);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'FourshipError') throw error;
    console.error(error.message);
    process.exit(2);
  }
}
