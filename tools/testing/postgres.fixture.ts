import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from '../find-chromium.ts';

const run = promisify(execFile);
const DEBIAN_FOLDER = '/usr/lib/postgresql';

function findProgram(name: string) {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const debian = versions.map((version) => join(DEBIAN_FOLDER, version, 'bin', name)).find((file) => existsSync(file));
  const found = debian ?? findOnPath([name, `${name}.exe`]);
  if (!found) throw new Error(`This test needs PostgreSQL's ${name}. On Debian: apt-get install postgresql`);
  return found;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A loopback port that nothing holds just now. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a throwaway PostgreSQL on loopback. `url` is an empty database, and `createDatabase` makes more. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'fourship-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };
  const data = join(folder, 'data');
  const setup = ['-D', data, '-U', 'fourship', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await run(findProgram('initdb'), setup, options);

  const port = `${await freePort()}`;
  const settings = ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', '', '-c', 'fsync=off'];
  const child = spawn(findProgram('postgres'), settings, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      log += chunk;
      if (log.includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL stopped before it was ready:\n${log}`)), reject);
  });

  const urlOf = (name: string) => `postgres://fourship@127.0.0.1:${port}/${name}`;
  let made = 0;
  return {
    url: urlOf('postgres'),
    async createDatabase() {
      const name = `test_${++made}`;
      await run(findProgram('createdb'), ['-h', '127.0.0.1', '-p', port, '-U', 'fourship', name], options);
      return urlOf(name);
    },
    async stop() {
      child.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
