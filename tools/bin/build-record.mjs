// Plain JavaScript, so that `npx fourship` finds a current build without starting the TypeScript loader.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The file in which a build describes itself. */
export const RECORD = '.fourship-build.json';

/**
 * @typedef {object} BuildRecord
 * @property {string} [sources] What `hashBuildSources` gave.
 * @property {string} [variant] Names its plugins and its server.
 * @property {object} [options] The flags that it was made with.
 * @property {string} [report]
 */

/**
 * The record of the build in a folder. It is empty when there is none, or the last one did not finish.
 * @param {string} folder
 * @returns {BuildRecord}
 */
export function readRecord(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, RECORD), 'utf8'));
  } catch {
    return {};
  }
}

/**
 * Nx's hash of the build target's files. Running the target to find out would take a second more, and would rewrite
 * its output under any server that is using it.
 * @returns {Promise<string>}
 */
export async function hashBuildSources() {
  const { WorkspaceContext } = await import('nx/src/native');
  /** @type {string[]} */
  const inputs = JSON.parse(readFileSync(join(root, 'nx.json'), 'utf8')).namedInputs.buildSources;
  const globs = inputs.map((input) => input.replace('{workspaceRoot}/', ''));
  return new WorkspaceContext(root, join(root, '.nx/workspace-data')).hashFilesMatchingGlob(globs);
}
