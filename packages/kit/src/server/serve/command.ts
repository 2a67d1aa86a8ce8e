import { BRAND, messageOf } from '@fourship/core/sim';
import type { Command } from 'commander';
import type { CommandEnvironment } from '../environment.ts';
import { invitations } from '../invitations.ts';
import { addServeFlags, type ServeFlags } from './flags.ts';
import type { RunningServer } from './start-server.ts';

/** A shutdown that takes longer than this is cut short. Docker waits 10 s. */
const SHUTDOWN_LIMIT_MS = 8000;

/** SIGHUP is a terminal that closes, on Windows too, and SIGBREAK is Ctrl+Break there. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'] as const;

/** `fourship serve`. */
export function addServeCommand(program: Command, environment: CommandEnvironment): void {
  addServeFlags(program.command('serve').description('serve the game, the console and the rooms'))
    .option('--json', 'print the links as one JSON value')
    .addHelpText('after', "\nThe console's token is FOURSHIP_CONSOLE_TOKEN, or else the file console-token in --data.")
    .action(async (flags: ServeFlags & { json?: boolean }) => {
      const { startServer } = await import('./start-server.ts');
      const server = await startServer(environment, flags, process.env.FOURSHIP_CONSOLE_TOKEN);
      stopOnSignal(server, environment.stderr);
      const { url, publicUrl, signInLink } = server;
      const json = { url, game: `${url}/`, console: signInLink, publicUrl };
      environment.stdout(`${flags.json ? JSON.stringify(json) : describeLinks(server, flags)}\n`);
    });
}

function describeLinks(server: RunningServer, { host, trustProxy }: ServeFlags): string {
  const { url, publicUrl, signInLink } = server;
  // With either flag, the host has made a way in that the server cannot name.
  const isPrivate = host === undefined && !trustProxy;
  const remedy = process.env.npm_lifecycle_event === 'start' ? 'run npm start -- --lan' : 'add --lan';
  const address = publicUrl ?? (isPrivate ? `only this computer can join; for others at home, ${remedy}` : []);
  const invite = [address, server.host.all(invitations)].flat();
  return [
    `${BRAND.name} is ready at ${url}`,
    `  Game     ${url}/`,
    ...invite.map((line, index) => `  ${index === 0 ? 'Invite' : '      '}   ${line}`),
    `  Console  ${signInLink}`,
    '           (this link signs in once)',
  ].join('\n');
}

function stopOnSignal(server: RunningServer, stderr: CommandEnvironment['stderr']): void {
  const fail = (reason: string): never => {
    stderr(`The server did not stop cleanly: ${reason}\n`);
    process.exit(1);
  };
  // Ctrl+C under npm arrives twice, so a second signal joins the first shutdown.
  const stop = (): void => {
    setTimeout(() => fail(`it took more than ${SHUTDOWN_LIMIT_MS / 1000} s.`), SHUTDOWN_LIMIT_MS);
    server.stop().then(
      () => process.exit(0),
      (error: unknown) => fail(messageOf(error)),
    );
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
}
