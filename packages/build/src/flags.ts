import { FourshipError } from '@fourship/core/sim';
import { commaList } from '@fourship/kit/command';
import { Command } from 'commander';

/** The first of these flags that npm took for itself, as it does with any that come before `--`. */
function flagKeptByNpm(flags: readonly string[]): string | undefined {
  const has = (name: string): boolean => Boolean(process.env[`npm_config_${name.replaceAll('-', '_')}`]);
  // npm reads --lan as -l -a -n. Its own --registry is often set on purpose, and means the same as ours.
  return flags.find((flag) =>
    flag === '--lan' ? has('long') && has('all') : flag !== '--registry' && has(flag.slice(2)),
  );
}

/**
 * The command line of an npm script, which may pass other flags on. Bad usage is a `FourshipError`, and `--help` ends
 * the process.
 */
export function scriptFlags(script: string, description: string, passedOn: readonly string[] = []): Command {
  const command = new Command(`npm run ${script} --`);
  const refuseLostFlags = (): void => {
    const lost = flagKeptByNpm([...command.options.flatMap(({ long }) => long ?? []), ...passedOn]);
    if (lost === undefined) return;
    throw new FourshipError(
      `npm kept ${lost} for itself: write npm run ${script} -- ${lost}, or in PowerShell npm run ${script} '--' ${lost}.`,
    );
  };
  return command
    .description(description)
    .action(refuseLostFlags)
    .configureOutput({ outputError: () => undefined })
    .exitOverride(({ exitCode, message }) => {
      if (exitCode !== 0) throw new FourshipError(message.replaceAll('\n', ' '));
    });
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
