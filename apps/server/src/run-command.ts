import { subcommands, terminal, type Terminal } from '@fourship/core/server';
import { build, createHost, isFourshipError } from '@fourship/core/sim';
import { Command, CommanderError } from 'commander';
import { addPluginsCommand } from './commands/plugins.ts';
import { addSimCommand } from './commands/sim.ts';
import { addSoakCommand } from './commands/soak.ts';
import type { Environment } from './environment.ts';
import { addServeCommand } from './serve/command.ts';

const EXIT = { fine: 0, checkFailed: 1, badInput: 2 } as const;

/** Runs the `fourship` command and returns its exit code. `serve` returns once it is listening. */
export async function runCommand(args: readonly string[], environment: Environment): Promise<number> {
  const { stdout, stderr } = environment;
  let exitCode: number = EXIT.fine;
  const output: Terminal = {
    result: (json, value, text) => stdout(`${json ? JSON.stringify(value) : text}\n`),
    progress: (line) => stderr(`${line}\n`),
    failCheck: () => (exitCode = EXIT.checkFailed),
  };
  const program = new Command('fourship')
    .description('Serves Fourship, and flies and checks its runs without a browser.')
    .exitOverride()
    .configureOutput({ writeOut: stdout, writeErr: stderr, outputError: (text) => stderr(oneLine(text)) });
  try {
    const host = createHost(environment.server, [
      build.provide(() => environment.build),
      terminal.provide(() => output),
    ]);
    addServeCommand(program, environment);
    for (const add of [addPluginsCommand, addSimCommand, addSoakCommand, ...host.all(subcommands)]) add(program, host);
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
    if (!isFourshipError(error)) throw error;
    stderr(oneLine(error.message));
    return EXIT.badInput;
  }
}

/** A message may quote a user's text, whose control characters must not reach the terminal. */
function oneLine(message: string): string {
  return `${message.trim().replace(/\p{Cc}+/gu, ' ')}\n`;
}
