import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { npm, output } from '../../tools/run-program.ts';
import { plainEnvironment } from '../../tools/testing/workspace-copy.fixture.ts';
import { TOKEN } from './server.ts';

export type OwnProject = ReturnType<typeof projectIn>;

/** A stranger's terminal, in a folder outside the checkout. */
export function projectIn(folder: string) {
  const at = (...path: string[]) => join(folder, ...path);
  // Libraries come from npm's cache. Playwright sets FORCE_COLOR, of which Node warns when it meets NO_COLOR.
  const env = {
    ...plainEnvironment(),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    FORCE_COLOR: undefined,
    FOURSHIP_CONSOLE_TOKEN: TOKEN,
  };
  const options = { cwd: folder, env };
  const read = (file: string) => readFileSync(at(file), 'utf8');
  return {
    at,
    read,
    write(files: Record<string, string>) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(at(name)), { recursive: true });
        writeFileSync(at(name), content);
      }
    },
    installed: (name: string) => JSON.parse(read(`node_modules/${name}/package.json`)),
    npm: (...args: string[]) => output(npm(...args), options),
    node: (file: string) => output([process.execPath, file], options),
    /** `npx fourship … --json`. */
    fourship(...args: string[]) {
      const [program, ...rest] = npm('exec', '--no', '--', 'fourship', ...args, '--json');
      const { status, stdout } = spawnSync(program, rest, { ...options, encoding: 'utf8' });
      return { status, json: JSON.parse(stdout) };
    },
    /** Starts an npm command that serves, and gives the links that it prints. */
    async serve(...args: string[]) {
      const [program, ...rest] = npm(...args);
      // In a group of its own, which is then stopped as Ctrl+C would stop it.
      const child = spawn(program, rest, { ...options, detached: true });
      const closed = once(child, 'close');
      let printed = '';
      const [, url, signInLink] = await new Promise<RegExpExecArray>((resolve, reject) => {
        const listen = (chunk: Buffer) => {
          const links = /Game +(http\S+)\/\n[^]*Console +(\S+)\n/.exec((printed += chunk));
          if (links) resolve(links);
        };
        for (const stream of [child.stdout, child.stderr]) stream.on('data', listen);
        void closed.then(() => reject(new Error(`It stopped before it was ready:\n${printed}`)));
      });
      return {
        url,
        signInLink,
        printed: () => printed,
        async stop() {
          process.kill(-child.pid!, 'SIGINT');
          await closed;
        },
      };
    },
  };
}
