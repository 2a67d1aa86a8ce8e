import { FourshipError, messageOf } from '@fourship/core/sim';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { EXTRA_PLUGINS } from './extra-plugins.ts';
import { CONFIG_FILE } from './find-project.ts';
import { npm, type InstallOptions } from './npm.ts';
import { orUndo } from './or-undo.ts';
import { listedPlugins } from './plugin-list.ts';
import { writeTemplates } from './write-templates.ts';

/** A project that has just been made. */
export interface NewProject {
  readonly folder: string;
  readonly name: string;
  readonly plugins: readonly string[];
}

/** What the maker of a project may choose. */
export interface ProjectOptions {
  readonly registry?: string;
  /** Start with every one of Fourship's plugins. */
  readonly full?: boolean;
}

const STARTER = { id: 'odometer', name: 'fourship-plugin-odometer', namespace: 'Odometer', inRepository: false };
const FRAMEWORK = ['@fourship/core', '@fourship/kit', '@fourship/build'];

/** What editors, file managers and `git init` leave in a folder that its owner calls empty. */
const HARMLESS = ['.git', '.idea', '.vscode', '.DS_Store', 'Thumbs.db', 'desktop.ini'];

/** The game's name and its package's, from its folder's: `star-lanes` is Star Lanes. */
export function namesFor(folder: string): { title: string; packageName: string } {
  const words = basename(folder)
    .split(/[\s\p{Cc}_-]+/u)
    .filter((word) => word !== '');
  const title = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ');
  const slug = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-');
  return {
    title: /^.{1,40}(?<![\ud800-\udbff])/.exec(title)?.[0].trim() ?? 'My Game',
    packageName: slug?.slice(0, 100) ?? 'my-game',
  };
}

/** Makes a folder, or takes an empty one, and returns what leaves things as they were found. */
function claimFolder(folder: string): () => void {
  let created: string | undefined;
  try {
    created = mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new FourshipError(`Cannot make the folder ${folder}: ${messageOf(error)}.`);
  }
  const additions = (): string[] => readdirSync(folder).filter((name) => !HARMLESS.includes(name));
  const inTheWay = additions().at(0);
  if (inTheWay !== undefined) {
    throw new FourshipError(`${folder} holds ${inTheWay} already: choose a new or empty folder.`, {
      code: 'not-empty',
    });
  }
  return () => {
    const written = created === undefined ? additions().map((name) => join(folder, name)) : [created];
    for (const path of written) rmSync(path, { recursive: true, force: true });
  };
}

/** Writes a project's files, and says which plugins they list. */
export function writeProject(folder: string, { registry, full = false }: ProjectOptions = {}): NewProject {
  const { title, packageName } = namesFor(folder);
  const titleLiteral = `'${title.replace(/['\\]/g, '\\$&')}'`;
  const values = { title, titleLiteral, packageName, registry, full, extras: EXTRA_PLUGINS, starter: STARTER };
  writeTemplates('project', folder, values);
  writeTemplates('plugin', join(folder, 'plugins', STARTER.id), STARTER);
  return { folder, name: title, plugins: listedPlugins(readFileSync(join(folder, CONFIG_FILE), 'utf8')) };
}

/** Writes a project and installs it, or leaves nothing behind. */
export async function newProject(path: string, options: ProjectOptions & InstallOptions): Promise<NewProject> {
  if (path.trim() === '') throw new FourshipError('Name a folder for the project, such as my-game.');
  const folder = resolve(path);
  async function make(): Promise<NewProject> {
    const project = writeProject(folder, options);
    options.progress(`Installing ${project.name} in ${folder}…`);
    const published = project.plugins.filter((name) => name !== STARTER.name);
    // The prefix keeps npm from taking a workspace further up for the project.
    await npm(folder, 'install', [...FRAMEWORK, ...published], ['--save', `--prefix=${folder}`]);
    return project;
  }
  return orUndo(make, claimFolder(folder), ['The project was not made.', 'Nothing was left behind.']);
}

/** What to do next, for whoever typed this path. */
export function describeProject({ name, folder }: NewProject, path: string): string {
  const quoted = /^[\w./\\:-]+$/.test(path)
    ? path
    : /["$`!]/.test(path)
      ? `'${path.replaceAll("'", "'\\''")}'`
      : `"${path}"`;
  return [
    `${name} is ready. To fly it:`,
    '',
    ...(folder === process.cwd() ? [] : [`  cd ${quoted}`]),
    '  npm start',
    '',
    'Its README.md says what to change first.',
  ].join('\n');
}
