import { buildProject, type BuildOptions, type Bundler } from './build-all.ts';
import type { Choice } from './choose-plugins.ts';
import { addBuildFlags, addChoiceFlags, scriptFlags } from './flags.ts';
import type { Project } from './project.ts';
import { runBuild } from './run-build.ts';

const SERVE_FLAGS = ['--port', '--host', '--lan', '--public-url', '--data', '--redis', '--database', '--trust-proxy'];

/** `npm run build`. */
export async function buildScript(project: Project, bundler: Bundler, args: string[]): Promise<void> {
  const flags = addBuildFlags(scriptFlags('build', 'Writes game/, console/ and cli.js.')).parse(args, { from: 'user' });
  const { report } = await buildProject(project, flags.opts<BuildOptions>(), bundler);
  console.log(report);
}

/** `npm start`. */
export async function startScript(project: Project, bundler: Bundler, args: string[]): Promise<void> {
  const description = `Builds if need be, then serves. It also takes the flags of \`fourship serve\`: ${SERVE_FLAGS.join(', ')}.`;
  const flags = addBuildFlags(scriptFlags('start', description, SERVE_FLAGS))
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' });
  const { out, report, fresh } = await buildProject(project, flags.opts<BuildOptions>(), bundler);
  if (fresh) console.error(report);
  runBuild(out, ['serve', ...flags.args]);
}

/** `npm run dev`. The server is a build, so restart this after changing its code, or rules that rooms run. */
export async function devScript(project: Project, bundler: Bundler, args: string[]): Promise<void> {
  const flags = addChoiceFlags(scriptFlags('dev', 'Serves the game and the console with hot reload.'));
  const choice = flags.parse(args, { from: 'user' }).opts<Choice>();
  const { out } = await buildProject(project, choice, bundler);
  const { serveWithReload } = await import('./dev-server.ts');
  await serveWithReload(project, out, choice);
}
