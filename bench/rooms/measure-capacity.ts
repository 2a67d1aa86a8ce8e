import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from '../../e2e/support/server.ts';
import { readSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import type { Build } from '../support/release.ts';
import { gatherCrowd, type Crowd } from './crowd.ts';
import { meanEnemies, NO_LIMITS, serveHorde, until } from './harness.ts';

/** The horde at each of three minutes of Endless, and as many rooms as the release can hold with some time to spare. */
export const MINUTES: readonly Minute[] = [
  { minute: 0, enemies: 72, rooms: 30 },
  { minute: 10, enemies: 920, rooms: 16 },
  { minute: 20, enemies: 2700, rooms: 12 },
];

/** Until then, much of a process's time goes on compiling its code. */
const WARM_TICKS = 2400;

/** A load to measure. */
export interface Minute {
  readonly minute: number;
  readonly enemies: number;
  readonly rooms: number;
}

/** What one build's rooms cost under it. */
export interface Capacity {
  readonly enemies: number;
  readonly ticksPerSecond: number;
  readonly roomsPerCore: number;
  /** For each room. Only Linux counts it, and only on a real disk. */
  readonly diskKbPerSecond: number | undefined;
}

async function sample(
  server: TestServer,
  { players }: Crowd,
): Promise<Record<'seconds' | 'cpu' | 'ticks' | 'disk', number>> {
  const cpu = Number(/^process_cpu_seconds_total (\S+)/m.exec(await readSigned(server.url, '/metrics'))?.[1]);
  const io = `/proc/${/"pid":(\d+)/.exec(server.output())?.[1]}/io`;
  const disk = existsSync(io) ? Number(/^write_bytes: (\d+)/m.exec(readFileSync(io, 'utf8'))?.[1]) : NaN;
  return {
    seconds: performance.now() / 1000,
    cpu,
    disk,
    ticks: players.reduce((sum, { ticks }) => sum + ticks, 0) / 4,
  };
}

/**
 * Fills a built server with rooms of four real connections, and reads its whole CPU time and all that it writes to disk:
 * simulation, sockets and checkpoints. Both are divided by the play that the players received.
 */
export async function measureCapacity(
  build: Build,
  { enemies, rooms }: Minute,
  timedSeconds: number,
): Promise<Capacity> {
  const crowd = await gatherCrowd(build);
  const server = await serveHorde(enemies, { dist: build.dist, env: NO_LIMITS });
  try {
    for (let room = 0; room < rooms; room++) await crowd.addRoom(server.url, true);
    crowd.start();
    await until(() => crowd.players.every(({ ticks }) => ticks >= WARM_TICKS));
    const before = await sample(server, crowd);
    await sleep(timedSeconds * 1000);
    const after = await sample(server, crowd);
    const [cpu, ticks, seconds, disk] = (['cpu', 'ticks', 'seconds', 'disk'] as const).map(
      (key) => after[key] - before[key],
    );
    const round = (value: number): number => Number(value.toFixed(1));
    return {
      enemies: await meanEnemies(server.url),
      ticksPerSecond: round(ticks / rooms / seconds),
      roomsPerCore: round(ticks / 60 / cpu),
      diskKbPerSecond: disk > 0 ? round(disk / 1000 / (ticks / 60)) : undefined,
    };
  } finally {
    crowd.stop();
    await server.stop();
  }
}
