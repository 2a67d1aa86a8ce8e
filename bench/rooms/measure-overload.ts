import { setTimeout as sleep } from 'node:timers/promises';
import { HARMLESS, publish } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { TODAY } from '../support/release.ts';
import { gatherCrowd, type Player } from './crowd.ts';
import { serveHorde } from './harness.ts';

const LIGHT_ROOMS = 6;
const TIMED_SECONDS = 8;

/** Flies light rooms beside some of 20,000 enemies, which together need more than the core, and asks for one more. */
export async function measureOverload(heavyRooms: number): Promise<object> {
  const crowd = await gatherCrowd(TODAY);
  const server = await serveHorde(20_000);
  try {
    const hosts: Player[] = [];
    for (let room = 0; room < LIGHT_ROOMS + heavyRooms; room++) hosts.push((await crowd.addRoom(server.url, true))[0]);
    const [light, heavy] = [hosts.slice(0, LIGHT_ROOMS), hosts.slice(LIGHT_ROOMS)];
    crowd.start(heavy);
    await sleep(10_000);
    // The hordes that have gathered stay, and the light rooms get the ordinary waves.
    await publish(server.url, HARMLESS);
    crowd.start(light);
    await sleep(4000);
    for (const host of hosts) host.ticks = 0;
    await sleep(TIMED_SECONDS * 1000);
    const describe = (rooms: Player[]): object => ({
      ticksPerSecond: rooms.map(({ ticks }) => Math.round(ticks / TIMED_SECONDS)),
      toldPace: rooms.map(({ pace }) => pace),
    });
    const figures = { light: describe(light), heavy: describe(heavy) };
    const readyz = (await fetch(`${server.url}/readyz`)).status;
    const newRoom = await crowd.addRoom(server.url).then(() => 'opened', String);
    return { ...figures, readyz, newRoom };
  } finally {
    crowd.stop();
    await server.stop();
  }
}
