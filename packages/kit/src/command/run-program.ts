import type { Terminal } from '@fourship/core/server';
import { isFourshipError } from '@fourship/core/sim';
import { CommanderError, type Command } from 'commander';

const EXIT = { fine: 0, checkFailed: 1, badInput: 2 } as const;

/** Where a command's text goes. */
export interface Output {
  readonly stdout: (text: string) => void;
  readonly stderr: (text: string) => void;
}

/** This process's own streams. */
export const processOutput: Output = {
  stdout: (text) => void process.stdout.write(text),
  stderr: (text) => void process.stderr.write(text),
};

/** Runs a program, once `declare` has given it its actions, and returns its exit code. Bad input is one line, and 2. */
export async function runProgram(
  program: Command,
  args: readonly string[],
  { stdout, stderr }: Output,
  declare: (terminal: Terminal) => void,
): Promise<number> {
  let exitCode: number = EXIT.fine;
  program
    .exitOverride()
    .configureOutput({ writeOut: stdout, writeErr: stderr, outputError: (text) => stderr(`${oneLine(text)}\n`) });
  try {
    declare({
      result: (json, value, text) => stdout(`${json ? JSON.stringify(value) : text}\n`),
      progress: (line) => stderr(`${line}\n`),
      failCheck: () => (exitCode = EXIT.checkFailed),
    });
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.fine;
    if (!(error instanceof CommanderError) && !isFourshipError(error)) throw error;
    const message = oneLine(error.message);
    // Commander has printed its own complaint already.
    if (isFourshipError(error)) stderr(`${message}\n`);
    const code = isFourshipError(error) ? error.code : 'bad-usage';
    if (args.includes('--json')) stdout(`${JSON.stringify({ error: { code, message } })}\n`);
    return EXIT.badInput;
  }
}

/** A message may quote a user's text, whose control characters must not reach the terminal. */
function oneLine(message: string): string {
  return message.trim().replace(/\p{Cc}+/gu, ' ');
}
