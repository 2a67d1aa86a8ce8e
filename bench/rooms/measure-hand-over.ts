import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestServer } from '../../e2e/support/server.ts';
import { freePort } from '../../packages/kit/src/testing/server/programs.ts';
import { sendSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { TODAY } from '../support/release.ts';
import { gatherCrowd } from './crowd.ts';
import { serveHorde } from './harness.ts';

const ENEMIES = 920;

/** Drains a process into one that has just started, and gives the longest that any player went without a frame. */
export async function measureHandOver(rooms: number): Promise<object> {
  const crowd = await gatherCrowd(TODAY);
  const port = await freePort();
  const redis = spawn('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']);
  const servers: TestServer[] = [];
  try {
    await once(redis, 'spawn');
    await sleep(500);
    const args = ['--redis', `redis://127.0.0.1:${port}`];
    const old = await serveHorde(ENEMIES, { args });
    servers.push(old);
    for (let room = 0; room < rooms; room++) await crowd.addRoom(old.url, true);
    crowd.start();
    await sleep(5000);
    servers.unshift(await startServer({ args, data: old.data }));
    await sleep(1000);
    for (const player of crowd.players) player.longestGapMs = 0;
    const began = performance.now();
    const { rooms: left } = (await (await sendSigned(old.url, 'PUT', '/api/drain/process')).json()) as {
      rooms: number;
    };
    const drainMs = Math.round(performance.now() - began);
    await sleep(4000);
    const gaps = crowd.players.map(({ longestGapMs, framesAt }) =>
      Math.max(longestGapMs, performance.now() - framesAt),
    );
    gaps.sort((a, b) => a - b);
    const [medianGapMs, longestGapMs] = [gaps.length >> 1, gaps.length - 1].map((at) => Math.round(gaps[at]));
    return { rooms, left, drainMs, medianGapMs, longestGapMs };
  } finally {
    crowd.stop();
    for (const server of servers) await server.stop();
    redis.kill();
  }
}
