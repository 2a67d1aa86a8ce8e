import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../e2e/support/server.ts';
import type { Build } from '../support/release.ts';
import { gatherCrowd } from './crowd.ts';
import { meanEnemies, NO_LIMITS, serveHorde } from './harness.ts';

const ENEMIES = 4000;
const FLIGHT_MS = 15_000;
const PATIENCE_MS = 40_000;

/** Restarts a server that has far more heavy rooms than time, and counts the players who are back in their runs in 40 s. */
export async function measureRestart(build: Build, rooms: number, signal: NodeJS.Signals): Promise<object> {
  const crowd = await gatherCrowd(build);
  const options = { dist: build.dist, data: mkdtempSync(join(tmpdir(), 'fourship-')) };
  let server = await serveHorde(ENEMIES, { ...options, env: NO_LIMITS });
  try {
    for (let room = 0; room < rooms; room++) await crowd.addRoom(server.url, true);
    crowd.start();
    await sleep(FLIGHT_MS);
    const enemies = await meanEnemies(server.url);
    await server.stop(signal);
    server = await startServer({ ...options, port: server.port });
    const upAt = performance.now();
    const back = (): number[] =>
      crowd.players.flatMap(({ connection, snapshotAt }) =>
        connection.status === 'connected' && snapshotAt > upAt ? snapshotAt - upAt : [],
      );
    while (back().length < crowd.players.length && performance.now() - upAt < PATIENCE_MS) await sleep(100);
    const waits = back().sort((a, b) => a - b);
    const [firstMs, medianMs, lastMs] = [0, waits.length >> 1, -1].map((at) => Math.round(waits.at(at) ?? NaN));
    return { enemies, players: crowd.players.length, back: waits.length, firstMs, medianMs, lastMs };
  } finally {
    crowd.stop();
    await server.stop('SIGKILL');
    rmSync(options.data, { recursive: true, force: true });
  }
}
