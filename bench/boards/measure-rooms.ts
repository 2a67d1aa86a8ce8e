import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../e2e/support/server.ts';
import type { Moderation } from '../../packages/plugin-boards/src/shared/moderation.ts';
import { HARMLESS, publish, readSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { gatherCrowd, type Player } from '../rooms/crowd.ts';
import { NO_LIMITS } from '../rooms/harness.ts';
import { TODAY } from '../support/release.ts';
import { flyLongRun, sendRun } from './long-run.ts';

const ENEMIES = 300;
const WARM_MS = 10_000;
const TIMED_MS = 20_000;

/** What these players get from their rooms while `meanwhile` goes on. */
async function listen(hosts: readonly Player[], meanwhile: () => Promise<unknown>): Promise<object> {
  for (const host of hosts) Object.assign(host, { ticks: 0, longestGapMs: 0 });
  const began = performance.now();
  await meanwhile();
  const seconds = (performance.now() - began) / 1000;
  return {
    slowestRoomTicksPerSecond: Number((Math.min(...hosts.map(({ ticks }) => ticks)) / seconds).toFixed(1)),
    longestGapMs: Math.round(Math.max(...hosts.map(({ longestGapMs }) => longestGapMs))),
  };
}

/** Rooms of four real connections, first with an empty queue, and then while it is filled and kept full of whole missions. */
export async function measureRooms(rooms: number): Promise<object> {
  const server = await startServer({ env: { ...NO_LIMITS, FOURSHIP_ROOMS_PER_ADDRESS: `${rooms}` } });
  const crowd = await gatherCrowd(TODAY);
  try {
    const { file } = await flyLongRun(server, 1);
    await publish(server.url, { ...HARMLESS, 'Waves.HELD_COUNT': ENEMIES });
    const hosts: Player[] = [];
    while (hosts.length < rooms) hosts.push((await crowd.addRoom(server.url))[0]);
    await sleep(WARM_MS);
    const emptyQueue = await listen(hosts, () => sleep(TIMED_MS));

    let turnedAway = 0;
    const fullQueue = await listen(hosts, async () => {
      for (const end = performance.now() + TIMED_MS; performance.now() < end;) {
        const { status } = await sendRun(server, file);
        if (status === 202) continue;
        if (status !== 503) throw new Error(`An entry was answered with ${status}.`);
        turnedAway++;
        await sleep(500);
      }
    });
    const { waiting } = JSON.parse(await readSigned(server.url, '/api/board-moderation')) as Moderation;
    return { rooms, enemies: ENEMIES, emptyQueue, fullQueue, waiting, turnedAway };
  } finally {
    crowd.stop();
    await server.stop();
  }
}
