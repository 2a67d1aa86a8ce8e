// What this package's two commands do, in the project that they are run in.
import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';
import { CONFIG_FILE, findProjectRoot, PROJECT_COMMANDS, runProjectCommand } from '@fourship/project';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildProject, type Bundler } from './build-all.ts';
import { scriptFlags } from './flags.ts';
import { readRecord } from './output-folder.ts';
import { plainBundler } from './plain-bundler.ts';
import { projectAt, type Project } from './project.ts';
import { runBuild } from './run-build.ts';
import { buildScript, devScript, startScript } from './scripts.ts';

type Script = (project: Project, bundler: Bundler, args: string[]) => Promise<void>;

const checkScript: Script = async (project, _bundler, args) => {
  const { json } = scriptFlags('check', "Checks that the config's plugins can start together.")
    .option('--json', 'print them as one JSON value')
    .parse(args, { from: 'user' })
    .opts<{ json?: boolean }>();
  const { checkEveryEntry } = await import('./check-entries.ts');
  const manifest = await checkEveryEntry(project);
  console.log(json ? JSON.stringify(manifest) : `These start together: ${manifest.map(({ id }) => id).join(', ')}.`);
};

const messages: Script = async (project, _bundler, args) => {
  const { messagesScript } = await import('./languages/script.ts');
  messagesScript(project, args);
};

const SCRIPTS = new Map(
  Object.entries({ start: startScript, dev: devScript, build: buildScript, check: checkScript, messages }),
);

async function loadProject(): Promise<Project> {
  const root = findProjectRoot(process.cwd());
  const loaded = (await import(pathToFileURL(join(root, CONFIG_FILE)).href).catch((error: unknown) => {
    throw new FourshipError(`${CONFIG_FILE} cannot be loaded: ${messageOf(error)}`);
  })) as { default?: unknown };
  if (loaded.default === undefined) throw new FourshipError(`${CONFIG_FILE} has no "export default": add one.`);
  return projectAt(root, loaded.default);
}

async function runInProject(script: Script, args: string[]): Promise<void> {
  try {
    const project = await loadProject();
    await script(project, plainBundler(project), args);
  } catch (error) {
    if (!isFourshipError(error)) throw error;
    const { code, message } = error;
    console.error(message);
    if (args.includes('--json')) console.log(JSON.stringify({ error: { code, message } }));
    process.exitCode = 2;
  }
}

/** `fourship-scripts NAME`: a project's npm scripts. */
export async function runScript([name, ...args]: string[]): Promise<void> {
  const script = SCRIPTS.get(name);
  if (script) return runInProject(script, args);
  console.error(`Usage: fourship-scripts ${[...SCRIPTS.keys()].join('|')} [--help]`);
  process.exitCode = name === '--help' ? 0 : 2;
}

/** `fourship`: the project's own build of the command, brought up to date with the plugins that it last had. */
export async function runFourship(args: string[]): Promise<void> {
  if (PROJECT_COMMANDS.includes(args[0])) {
    process.exitCode = await runProjectCommand(args);
    return;
  }
  await runInProject(async (project, bundler) => {
    const { out } = await buildProject(project, readRecord(join(project.root, 'dist')).options ?? {}, bundler);
    runBuild(out, args);
  }, args);
}
