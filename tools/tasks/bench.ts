import { commaList, commandConfig, scriptFlags, targetOf } from '@fourship/build';
import { wholeNumber } from '@fourship/core/server';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import type { GameFigures } from '../../bench/horde/measure-game.ts';
import type { Peer } from '../../bench/horde/measure-peer.ts';
import { plotTickTimes } from '../../bench/horde/plot.ts';
import { builtRelease } from '../../bench/support/release.ts';
import { ROOT } from '../paths.ts';
import { npm, output } from '../run-program.ts';
import { project } from '../project.ts';

interface BenchFlags {
  readonly enemies?: readonly string[];
  readonly peers?: boolean;
  readonly sectors?: readonly string[];
  readonly release?: boolean;
  readonly rounds: number;
  readonly heap?: boolean;
  readonly plot?: string;
  readonly json?: boolean;
}

type Row = GameFigures & Partial<Record<`${Peer}Ms`, number>>;

const FOLDER = join(ROOT, 'node_modules/.cache/fourship-bench');
const PEER_PACKAGES = { phaser: '4.3.0', '@dimforge/rapier2d-deterministic-compat': '0.20' };
const LINES = [
  { field: 'msPerTick', label: 'Fourship, whole game', colour: '#66d9ff' },
  { field: 'kernelMs', label: 'Baseline kernel, bare', colour: '#73ff80' },
  { field: 'rapierMs', label: 'Rapier, bare', colour: '#ffb840' },
  { field: 'phaserMs', label: 'Phaser Arcade, bare', colour: '#ff61db' },
] as const;

function measure(...args: string[]): unknown {
  const printed = output([process.execPath, '--expose-gc', join(FOLDER, 'cli.js'), ...args, FOLDER]);
  return JSON.parse(printed, (_key, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value));
}

function describe(row: Row): string {
  const peers = LINES.slice(1).flatMap(({ field, label }) => (field in row ? [`${label} ${row[field] ?? ''} ms`] : []));
  return [
    `${row.enemies} enemies: ${row.msPerTick} ms a tick, p99 ${row.p99Ms} ms`,
    `spread out ${row.spreadMs} ms, piled p99 ${row.piledP99Ms} ms`,
    `snapshot and hash ${row.snapshotAndHashMs} ms`,
    `${Math.round(row.bytesPerTick)} bytes a tick`,
    ...peers,
  ].join('; ');
}

function measureRelease(size: number): Row {
  const command = ['tools/bin/task.mjs', 'bench', '--json', '--enemies', `${size}`];
  return JSON.parse(output([process.execPath, ...command], { cwd: builtRelease().root })) as Row;
}

/** Takes each measurement in turn, round after round, and keeps its fastest: a machine's other work only adds time. */
function fastestOf(rounds: number, measurements: readonly (() => Row)[]): Row[] {
  const taken = Array.from({ length: rounds }, () => measurements.map((take) => take()));
  return taken.reduce((best, rows) => rows.map((row, at) => (row.msPerTick < best[at].msPerTick ? row : best[at])));
}

/** The same horde in a sector or in the release, against today's open space. */
function compare(subject: Readonly<Record<string, string>>, row: Row, open: Row, json?: boolean): string {
  const ratio = Number((row.msPerTick / open.msPerTick).toFixed(2));
  if (json) return JSON.stringify({ ...subject, ratio, ...row });
  return `  ${Object.values(subject).join()}, ${ratio} times the open. ${describe(row)}`;
}

/** `npm run bench`. docs/developers/performance.md has the method. */
export default async function bench(args: string[]): Promise<void> {
  const flags = scriptFlags('bench', "Times the game's whole tick.")
    .option('--enemies <counts>', 'sizes of horde, separated by commas (200,2000,10000,20000)', commaList)
    .option('--peers', 'also time a bare horde on a baseline kernel, Phaser and Rapier, installing them if need be')
    .option('--sectors <ids>', 'also time these sectors, separated by commas, against open space', commaList)
    .option('--release', 'also time the latest release, with its own copy of this benchmark')
    .option('--rounds <N>', 'time each this often, and keep its fastest', wholeNumber('--rounds', 1, 20), 1)
    .option('--plot <file>', 'draw the times as an SVG file')
    .option('--heap', 'measure the heap over an hour of endless and 20 restarts instead')
    .option('--json', 'print a line of JSON for each size')
    .parse(args, { from: 'user' })
    .opts<BenchFlags>();
  const sizes = flags.enemies?.map(wholeNumber('--enemies', 10, 24_000)) ?? [200, 2000, 10_000, 20_000];

  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), JSON.stringify({ type: 'module', dependencies: PEER_PACKAGES }));
  const entry = { build: { ssr: join(ROOT, 'bench/horde/main.ts') } };
  await build(mergeConfig(commandConfig(targetOf(project, FOLDER)), entry));
  if (flags.heap) {
    console.log(JSON.stringify(measure('heap'), undefined, flags.json ? 0 : 2));
    return;
  }
  if (flags.peers && !existsSync(join(FOLDER, 'package-lock.json'))) {
    console.error('Installing Phaser and Rapier…');
    output(npm('install', '--prefix', FOLDER, '--ignore-scripts'));
  }

  const peers: Peer[] = flags.peers ? ['kernel', 'phaser', 'rapier'] : [];
  const rows = sizes.map((size) => {
    const others = [
      ...(flags.release ? [{ subject: { release: builtRelease().name }, take: () => measureRelease(size) }] : []),
      ...(flags.sectors ?? []).map((sector) => ({
        subject: { sector },
        take: () => measure(`sector:${sector}`, `${size}`) as Row,
      })),
    ];
    const takeOpen = (): Row => measure('game', `${size}`) as Row;
    const [row, ...rest] = fastestOf(flags.rounds, [takeOpen, ...others.map(({ take }) => take)]);
    for (const peer of peers) row[`${peer}Ms`] = measure(peer, `${size}`) as number;
    console.log(flags.json ? JSON.stringify(row) : describe(row));
    others.forEach(({ subject }, at) => console.log(compare(subject, rest[at], row, flags.json)));
    return row;
  });
  if (flags.plot === undefined) return;
  const series = LINES.filter(({ field }) => field in rows[0]).map(({ field, ...line }) => ({
    ...line,
    points: rows.map((row) => [row.enemies, row[field] ?? 0] as const),
  }));
  writeFileSync(flags.plot, plotTickTimes(series));
}
