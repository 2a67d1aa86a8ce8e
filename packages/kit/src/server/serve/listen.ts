import { FourshipError, messageOf } from '@fourship/core/sim';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** How long requests that are under way get to finish at shutdown. */
const DRAIN_MS = 3000;

/** Starts listening and returns the port, or says in one sentence why it cannot. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    switch ((error as NodeJS.ErrnoException).code) {
      case 'EADDRINUSE':
        throw new FourshipError(`Port ${port} is already in use on ${host}: stop what holds it, or change --port.`);
      case 'EACCES':
        throw new FourshipError(`This user may not listen on port ${port}: choose one above 1023 with --port.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
        throw new FourshipError(`--host ${host} is not an address of this machine.`);
      default:
        throw new FourshipError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}.`);
    }
  }
}

/** Takes no new connections, and resolves when the requests under way have been answered. */
export async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 25);
  let deadline: NodeJS.Timeout | undefined;
  await new Promise((resolve) => {
    server.close(resolve);
    deadline = setTimeout(resolve, DRAIN_MS);
  });
  clearInterval(sweep);
  clearTimeout(deadline);
  server.closeAllConnections();
}
