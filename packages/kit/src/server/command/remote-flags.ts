import type { Command } from 'commander';

/** Declares the flags of a subcommand that reads a server's public routes. */
export function withServerFlags(command: Command): Command {
  return command.option('--url <url>', 'the server', 'http://127.0.0.1:4444').option('--json', 'print one JSON value');
}

/** Declares the flags of a subcommand that needs an operator's token. */
export function withTokenFlags(command: Command): Command {
  const data = "a local server's data folder, for its token if FOURSHIP_CONSOLE_TOKEN is unset";
  return withServerFlags(command).option('--data <dir>', data, '.data');
}
