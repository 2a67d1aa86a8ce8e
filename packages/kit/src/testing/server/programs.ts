import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';

/** A loopback port that nothing holds just now. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Whether something listens on a loopback port. */
export function isPortOpen(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', () => resolve(false));
  });
}

/** The path of a program that a test needs, from these folders or else from PATH. */
export function findProgram(name: string, folders: readonly string[] = [], debianPackage: string = name): string {
  const found = [...folders, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((file) => existsSync(file));
  if (found === undefined) throw new Error(`This test needs ${name}. On Debian: apt-get install ${debianPackage}`);
  return found;
}
