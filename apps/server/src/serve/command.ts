import { wholeNumber } from '@fourship/core/server';
import type { Command } from 'commander';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Environment } from '../environment.ts';

/** `fourship serve`. */
export function addServeCommand(program: Command, { folder, stdout }: Environment): void {
  program
    .command('serve')
    .description('serve the game and the console')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber('--port', 0, 65_535), 4444)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--data <dir>', 'where the server keeps its data', '.data')
    .action(async ({ port, host }: { port: number; host: string }) => {
      const { default: express } = await import('express');
      const server = express()
        .use('/console', express.static(fileURLToPath(new URL('console', folder))))
        .use(express.static(fileURLToPath(new URL('game', folder))))
        .listen(port, host);
      await once(server, 'listening');
      stdout(`http://${host}:${(server.address() as AddressInfo).port}\n`);
    });
}
