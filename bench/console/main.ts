// The longest that each console request stops rooms, with 20,000 run reports and every other table filled, in the
// release and today. After `npm run build`: npx tsx bench/console/main.ts [--today]
//
// `stopMs` is the longest gap in a timer of 1 ms in the server, over three rounds of which the first is cold.
// On Linux, `busyMs` leaves out time in which the loop had no CPU, which makes it the guide on a busy machine.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fourship, startServer, TOKEN, type TestServer } from '../../e2e/support/server.ts';
import { builtRelease, TODAY, type Build } from '../support/release.ts';
import { fillStore } from './fill-store.ts';
import { consoleRequests, type ConsoleRequest } from './requests.ts';

const ROUNDS = 3;
const VALUES_A_REVISION = 40;

interface Figures {
  readonly stopMs: number;
  readonly busyMs: number;
  readonly answerMs: number;
  readonly kB: number;
}

/** Undefined for a route that the release lacks. */
async function time(server: TestServer, build: Build, request: ConsoleRequest): Promise<Figures | undefined> {
  const [method, path] = request.route.split(' ');
  const tag = (await fetch(`${server.url}/api/tunables`)).headers.get('ETag') ?? '';
  const headers = { Authorization: `Bearer ${TOKEN}`, ...(method === 'PUT' && { 'If-Match': tag }) };
  await sleep(50);
  const [from, began] = [server.output().length, performance.now()];
  const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(request.body) });
  const body = Buffer.from(await response.arrayBuffer());
  const answerMs = performance.now() - began;
  if (response.status === 404 && build !== TODAY) return undefined;
  if (response.ok === !!request.refused) throw new Error(`${request.route}: ${response.status} ${body.toString()}`);
  await sleep(50);
  const printed = server.output().slice(from);
  const stops = [...printed.matchAll(/^stop (\S+) (\S+)$/gm)].map((stop) => stop.slice(1).map(Number));
  return {
    stopMs: Math.max(2, ...stops.map(([wall]) => wall)),
    busyMs: Math.max(2, ...stops.map(([wall, cpu]) => Math.min(wall, cpu))),
    answerMs,
    kB: body.length / 1000,
  };
}

interface Listed {
  readonly key: string;
  readonly default: number;
  readonly min: number;
}

/** A value that is not the default has its row checked too. Whole numbers may have to stay whole. */
const nudged = ({ default: stock, min }: Listed): number =>
  Number.isInteger(stock) ? stock : Math.max(min, stock - 1e-6);

function valuesOf({ dist }: Build): [string, number][] {
  return ['tunables', 'content'].flatMap((command) => {
    // The release has no content keys.
    const { stdout, status } = fourship([command, 'list', '--json'], { dist });
    const keys = status === 0 ? (JSON.parse(stdout) as Listed[]) : [];
    return keys.map((each): [string, number] => [each.key, nudged(each)]);
  });
}

async function measure(build: Build): Promise<void> {
  const { dist, name } = build;
  const values = valuesOf(build);
  const some = Object.fromEntries(values.slice(0, VALUES_A_REVISION));
  const data = mkdtempSync(join(tmpdir(), 'fourship-'));
  await (await startServer({ dist, data })).stop();
  fillStore(data, some);
  const env = { NODE_OPTIONS: `--import ${new URL('report-stops.mjs', import.meta.url).href}` };
  const server = await startServer({ dist, data, env });
  const rows = new Map<string, Figures>();
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const request of consoleRequests(some, Object.fromEntries(values))) {
        const label = request.name ? `${request.route} (${request.name})` : request.route;
        const figures = await time(server, build, request);
        if (!figures) continue;
        const worst = (field: keyof Figures): number =>
          Math.round(Math.max(figures[field], rows.get(label)?.[field] ?? 0));
        rows.set(label, {
          stopMs: worst('stopMs'),
          busyMs: worst('busyMs'),
          answerMs: worst('answerMs'),
          kB: worst('kB'),
        });
      }
    }
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
  console.table(Object.fromEntries(rows));
  const longest = (field: keyof Figures): number => Math.max(...[...rows.values()].map((row) => row[field]));
  console.log(JSON.stringify({ build: name, stopMs: longest('stopMs'), busyMs: longest('busyMs') }));
}

if (!process.argv.includes('--today')) await measure(builtRelease());
await measure(TODAY);
