import { subcommands, terminal, type ServerPlugin, type Terminal } from '@fourship/core/server';
import { FourshipError } from '@fourship/core/sim';
import { processOutput, runProgram } from '@fourship/kit/command';
import { Command } from 'commander';
import { findProjectRoot } from './find-project.ts';

interface Flags {
  readonly registry?: string;
  readonly json?: boolean;
}

function registryAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  throw new FourshipError(`--registry must be an http or https address, not ${JSON.stringify(text)}.`);
}

function withFlags(command: Command, registryHelp: string): Command {
  return command.option('--registry <url>', registryHelp, registryAddress).option('--json', 'print one JSON value');
}

function declareNew(command: Command, output: Terminal): void {
  withFlags(command, "take Fourship's packages from this registry, now and later")
    .description('make a game of your own in a new or empty folder, and install it')
    .option('--full', "start with all of Fourship's plugins, and not only the basic game")
    .action(async (folder: string, { registry, json, full }: Flags & { readonly full?: boolean }) => {
      const { describeProject, newProject } = await import('./new-project.ts');
      const made = await newProject(folder, { registry, full, progress: (line) => output.progress(line) });
      output.result(json, made, describeProject(made, folder));
    });
}

function declareCommands(program: Command, output: Terminal): void {
  const progress = (line: string): void => output.progress(line);
  declareNew(program.command('new').argument('<dir>'), output);
  withFlags(program.command('add'), "install from this registry instead of npm's configured one")
    .description("install a plugin, and list it in this project's config")
    .argument('<package>', 'a name, name@version, tarball or folder')
    .action(async (spec: string, { registry, json }: Flags) => {
      const { addPlugin } = await import('./change-plugins.ts');
      const added = await addPlugin(findProjectRoot(process.cwd()), spec, { registry, progress });
      output.result(json, added, `${added.name} ${added.version} is in the game, as "${added.id}".`);
    });
  withFlags(program.command('remove'), "ask this registry instead of npm's configured one")
    .description("take plugins out of this project's config, and uninstall them")
    .argument('<id...>')
    .action(async (ids: string[], { registry, json }: Flags) => {
      const { removePlugins } = await import('./change-plugins.ts');
      const removed = await removePlugins(findProjectRoot(process.cwd()), ids, { registry, progress });
      output.result(json, { removed }, removed.map(({ name }) => `${name} is out of the game.`).join('\n'));
    });
}

/** The subcommands that need no build, and so can mend a project that does not build. */
export const PROJECT_COMMANDS: readonly string[] = ['new', 'add', 'remove'];

/** Gives them to a build's `fourship` command. */
export const projectCommands: ServerPlugin = {
  id: 'fourship.project',
  provides: [subcommands.fill((program, host) => declareCommands(program, host.get(terminal)))],
};

/** Runs one of them by itself, and returns its exit code. */
export function runProjectCommand(args: readonly string[]): Promise<number> {
  const program = new Command('fourship');
  return runProgram(program, args, processOutput, (output) => declareCommands(program, output));
}

/** Runs `npm create fourship`, and returns its exit code. */
export function runCreateCommand(args: readonly string[]): Promise<number> {
  const program = new Command('npm create fourship --').argument('[dir]', 'where to make it', 'my-game');
  return runProgram(program, args, processOutput, (output) => declareNew(program, output));
}
