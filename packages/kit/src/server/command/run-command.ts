import { subcommands, terminal } from '@fourship/core/server';
import { BRAND, build, createHost } from '@fourship/core/sim';
import { Command } from 'commander';
import { runProgram } from '../../command/run-program.ts';
import { addBackupCommands } from '../backup/command.ts';
import { addPluginsCommand } from './plugins.ts';
import { addSimCommand } from './sim.ts';
import { addSoakCommand } from './soak.ts';
import type { CommandEnvironment } from '../environment.ts';
import { addServeCommand } from '../serve/command.ts';

/** Runs the `fourship` command and returns its exit code. `serve` returns once it is listening. */
export function runCommand(args: readonly string[], environment: CommandEnvironment): Promise<number> {
  const program = new Command('fourship').description(
    `Serves ${BRAND.name}, and flies and checks its runs without a browser.`,
  );
  return runProgram(program, args, environment, (output) => {
    const host = createHost(environment.server, [
      build.provide(() => environment.build),
      terminal.provide(() => output),
    ]);
    addServeCommand(program, environment);
    for (const add of [addPluginsCommand, addSimCommand, addSoakCommand, addBackupCommands, ...host.all(subcommands)])
      add(program, host);
  });
}
