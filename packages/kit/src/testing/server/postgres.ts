import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, freePort } from './programs.ts';

const run = promisify(execFile);
const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** A PostgreSQL server of a test's own. */
export interface TestPostgres {
  /** The address of an empty database. */
  readonly url: string;
  /** Makes another, and returns its address. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
}

function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = versions.map((version) => join(DEBIAN_FOLDER, version, 'bin'));
  return findProgram(name, folders, 'postgresql');
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a throwaway PostgreSQL on loopback. */
export async function startPostgres(): Promise<TestPostgres> {
  const folder = mkdtempSync(join(tmpdir(), 'fourship-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };
  const data = join(folder, 'data');
  const setup = ['-D', data, '-U', 'fourship', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await run(postgresProgram('initdb'), setup, options);

  const port = `${await freePort()}`;
  const settings = ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', '', '-c', 'fsync=off'];
  const child = spawn(postgresProgram('postgres'), settings, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      log += String(chunk);
      if (log.includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL stopped before it was ready:\n${log}`)), reject);
  });

  const urlOf = (name: string): string => `postgres://fourship@127.0.0.1:${port}/${name}`;
  let made = 0;
  return {
    url: urlOf('postgres'),
    async createDatabase() {
      const name = `test_${++made}`;
      await run(postgresProgram('createdb'), ['-h', '127.0.0.1', '-p', port, '-U', 'fourship', name], options);
      return urlOf(name);
    },
    async stop() {
      child.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
