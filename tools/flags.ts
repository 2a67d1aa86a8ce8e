import { FourshipError } from '@fourship/core/sim';
import { Command } from 'commander';

/** The command line of an npm script. Bad usage is a `FourshipError`, and `--help` ends the process. */
export function scriptFlags(script: string, description: string): Command {
  return new Command(`npm run ${script} --`)
    .description(description)
    .configureOutput({ outputError: () => undefined })
    .exitOverride(({ exitCode, message }) => {
      if (exitCode !== 0) throw new FourshipError(message.replaceAll('\n', ' '));
    });
}

/** A commander parser for a list separated by commas. The flag may be repeated. */
export function commaList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())].filter((item) => item !== '');
}

/** Declares the flags that choose a build's plugins. */
export function addChoiceFlags(command: Command): Command {
  return command
    .option('--without <ids>', 'leave out these plugins, separated by commas', commaList)
    .option('--preset <name>', 'a preset from fourship.config.ts');
}

/** Declares all of `npm run build`'s flags. */
export function addBuildFlags(command: Command): Command {
  return addChoiceFlags(command)
    .option('--out <dir>', 'where to write the build', 'dist')
    .option('--server <url>', 'the server that a static copy of the game takes rooms and tunables from');
}
