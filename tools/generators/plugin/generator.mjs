// Plain JavaScript, because Nx loads generators with Node itself.
import { formatFiles, generateFiles, installPackagesTask, names, readJson } from '@nx/devkit';
import { fileURLToPath } from 'node:url';

const CONFIG = 'fourship.config.ts';

/** The starter plugin of `fourship new`, and what a package of this repository has besides. */
const TEMPLATES = ['../../../packages/project/src/templates/plugin', 'files'];

/**
 * @param {import('@nx/devkit').Tree} tree
 * @param {{ id: string, skipInstall?: boolean }} options
 * @returns {Promise<() => void>}
 */
export default async function generatePlugin(tree, { id, skipInstall }) {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id) || id.startsWith('plugin-')) {
    throw new Error(`"${id}" cannot be a plugin's id: use lower-case words and dashes, such as solar-wind.`);
  }
  const folder = `packages/plugin-${id}`;
  if (tree.exists(`${folder}/package.json`)) throw new Error(`${folder} exists already: choose another id.`);
  const config = tree.read(CONFIG, 'utf8') ?? '';
  const listed = config.replace(/(plugins:\s*\[[^\]]*?),?\s*\]/, `$1,\n'@fourship/plugin-${id}']`);
  if (listed === config) throw new Error(`${CONFIG} has no "plugins" list to add to.`);

  const name = `@fourship/plugin-${id}`;
  const [coreVersion, kitVersion] = ['core', 'kit'].map(
    (part) => readJson(tree, `packages/${part}/package.json`).version,
  );
  const values = { id, name, coreVersion, kitVersion, namespace: names(id).className, inRepository: true };
  for (const templates of TEMPLATES)
    generateFiles(tree, fileURLToPath(new URL(templates, import.meta.url)), folder, values);
  tree.write(CONFIG, listed);
  tree.write(`.changeset/add-${id}.md`, `---\n'${name}': minor\n---\n\nAdd the ${id} plugin.\n`);
  await formatFiles(tree);
  return () => {
    if (!skipInstall) installPackagesTask(tree, true);
  };
}
