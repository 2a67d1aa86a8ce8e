import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestServer } from '../../e2e/support/server.ts';
import { startPostgres } from '../../packages/kit/src/testing/server/postgres.ts';
import { findProgram, freePort, isPortOpen } from '../../packages/kit/src/testing/server/programs.ts';
import { ROOT } from '../../tools/paths.ts';

/** What compose.yaml runs, on loopback: two servers behind the nginx of `deploy/`, with PostgreSQL and Redis. */
export interface Cluster {
  /** nginx's address. It passes on an `X-Forwarded-For`, so that one machine can be many households. */
  readonly url: string;
  /** The latest process in each of the two places. */
  readonly servers: readonly TestServer[];
  /** With those that have been replaced. */
  readonly everyServer: readonly TestServer[];
  /** Starts a new process in the place of one that has stopped. */
  replace(place: number): Promise<void>;
  stopRedis(): Promise<void>;
  /** It comes back empty. */
  startRedis(): Promise<void>;
  stop(): Promise<void>;
}

type Stop = () => Promise<unknown>;

async function startProgram(name: string, args: readonly string[], port: number): Promise<Stop> {
  const child = spawn(findProgram(name), args, { stdio: 'ignore' });
  const exited = once(child, 'exit');
  while (!(await isPortOpen(port))) {
    if (child.exitCode !== null) throw new Error(`${name} stopped before it was ready.`);
    await sleep(10);
  }
  return () => (child.kill(), exited);
}

function startNginx(folder: string, port: number, servers: readonly TestServer[]): Promise<Stop> {
  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/game-(\d):4444/g, (_name, place: string) => `127.0.0.1:${servers[Number(place) - 1].port}`)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  // Its workers do not run as root.
  chmodSync(folder, 0o755);
  mkdirSync(join(folder, 'conf.d'));
  writeFileSync(join(folder, 'conf.d/site.conf'), `access_log off; ${paths.join(' ')}\n${site}`);
  copyFileSync(join(ROOT, 'deploy/nginx-main.conf'), join(folder, 'nginx.conf'));
  const args = ['-p', folder, '-e', 'error.log', '-c', 'nginx.conf', '-g', 'daemon off; pid nginx.pid;'];
  return startProgram('nginx', args, port);
}

/** Starts a cluster of the build in `dist`. If a part fails to start, those before it are stopped. */
export async function startCluster(dist: string, env: NodeJS.ProcessEnv = {}): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'fourship-cluster-'));
  const servers: TestServer[] = [];
  const everyServer: TestServer[] = [];
  const running: Partial<Record<'postgres' | 'redis' | 'nginx', Stop>> = {};

  async function stop(): Promise<void> {
    await Promise.all([running.nginx?.(), ...servers.map((server) => server.stop('SIGKILL'))]);
    await Promise.all([running.redis?.(), running.postgres?.()]);
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    const postgres = await startPostgres();
    running.postgres = () => postgres.stop();
    const redisPort = await freePort();
    const redisArgs = ['--port', `${redisPort}`, '--bind', '127.0.0.1', '--save', '', '--dir', folder];
    const startRedis = async (): Promise<void> =>
      void (running.redis = await startProgram('redis-server', redisArgs, redisPort));
    await startRedis();

    const args = ['--database', postgres.url, '--redis', `redis://127.0.0.1:${redisPort}`, '--trust-proxy', '2'];
    const replace = async (place: number): Promise<void> => {
      servers[place] = await startServer({ dist, args, env, port: servers.at(place)?.port });
      everyServer.push(servers[place]);
    };
    for (const place of [0, 1]) await replace(place);
    const port = await freePort();
    running.nginx = await startNginx(folder, port, servers);
    const stopRedis = async (): Promise<void> => void (await running.redis?.());
    return { url: `http://127.0.0.1:${port}`, servers, everyServer, replace, startRedis, stopRedis, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
