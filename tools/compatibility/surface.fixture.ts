// What programs may rely on, read from the product itself as one line for each thing.
import { routes, type ServerPlugin } from '@fourship/core/server';
import { tunablesOf } from '@fourship/core/sim';
import { startTestServer } from '@fourship/kit/testing/server';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import type { Express } from 'express';
import { ROOT } from '../paths.ts';
import { packagesWithApi } from '../release/packages.ts';
import { output } from '../run-program.ts';

/** Each export, and each member of one, from the API reports. */
export function exportLines() {
  let entry = '';
  let owner = '';
  return packagesWithApi()
    .flatMap(({ folder }) => readFileSync(join(folder, 'API.md'), 'utf8').split('\n'))
    .flatMap((line) => {
      entry = /^## `(.*)`/.exec(line)?.[1] ?? entry;
      const name = /^(?:const|function|type|interface|class|export \{) (\w+)/.exec(line)?.[1];
      owner = name ?? owner;
      const member = /^ {2}(?:readonly )?(\w+)/.exec(line)?.[1];
      return name ? `export ${entry} ${name}` : member ? `export ${entry} ${owner}.${member}` : [];
    });
}

const flagsIn = (help: string) => [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);

/** Each subcommand of the built command, and each flag, from its help. */
export function commandLines(words: string[] = []): string[] {
  const help = output([process.execPath, join(ROOT, 'dist/cli.js'), ...words, '--help']);
  const [, listed = ''] = help.split(/^Commands:$/m);
  const subcommands = [...listed.matchAll(/^ {2}(?!help\b)([a-z][\w-]*)/gm)].map(([, word]) => word);
  return [
    ...flagsIn(help).map((flag) => ['command', 'fourship', ...words, flag].join(' ')),
    ...subcommands.flatMap((word) => commandLines([...words, word])),
  ];
}

/** Each flag of each npm script that has flags of its own. */
export function scriptLines() {
  return ['start', 'test', 'check', 'build', 'dev', 'bench', 'api', 'docs', 'release'].flatMap((script) =>
    flagsIn(output([process.execPath, join(ROOT, 'tools/bin/task.mjs'), script, '--help'])).map(
      (flag) => `script ${script} ${flag}`,
    ),
  );
}

/** Each route of a running server. */
export async function routeLines() {
  let app!: Express;
  const peek = (_host: unknown, given: Express) => void (app = given);
  const spy: ServerPlugin = { id: 'spy', provides: [routes.fill({ load: async () => ({ default: peek }) })] };
  await startTestServer({ sim, server: [...server, spy] });
  return app.router.stack.flatMap(({ route }) =>
    [route?.path]
      .flat()
      .filter((path) => typeof path === 'string')
      .flatMap((path) => route!.stack.map(({ method }) => `route ${method.toUpperCase()} ${path}`)),
  );
}

/** Each tunable, with its bounds. */
export function tunableLines() {
  return tunablesOf(sim).map(({ key, min, max, integer }) => `tunable ${key} ${min} ${max}${integer ? ' whole' : ''}`);
}

/** The released lines that no longer hold. A tunable's holds while it takes every value that it took. */
export function findBreaks(released: readonly string[], current: readonly string[]) {
  return released.filter((line) => {
    const [kind, key, min, max, whole] = line.split(' ');
    if (kind !== 'tunable') return !current.includes(line);
    const now = current.find((other) => other.startsWith(`tunable ${key} `))?.split(' ');
    return !(now && Number(now[2]) <= Number(min) && Number(now[3]) >= Number(max) && (whole || !now[4]));
  });
}
