import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { tool } from '../../tools/run-program.ts';
import { freePort } from '../../packages/kit/src/testing/server/programs.ts';
import { temporaryFolder } from '../../tools/testing/workspace-copy.fixture.ts';

/** An empty Verdaccio on loopback, which knows no other registry and lets anybody publish. */
export async function startRegistry() {
  const { folder, remove } = temporaryFolder();
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: './storage',
    auth: { htpasswd: { file: './htpasswd' } },
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  const [node, ...args] = tool('verdaccio', 'verdaccio', '--config', join(folder, 'config.yaml'), '--listen', address);
  const child = spawn(node, args, { stdio: 'ignore' });
  const exited = once(child, 'exit');
  const url = `http://${address}/`;
  // Commands block this process for minutes, after which a pooled connection would be found dead.
  const get = (path: string) => fetch(url + path, { headers: { connection: 'close' } });
  await expect
    .poll(() =>
      get('-/ping').then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  return {
    url,
    /** npm will not publish without some token. */
    npmrc: `//${address}/:_authToken=none\n`,
    async versionsOf(name: string) {
      const response = await get(name);
      return response.ok ? Object.keys((await response.json()).versions) : [];
    },
    async stop() {
      child.kill();
      await exited;
      remove();
    },
  };
}
