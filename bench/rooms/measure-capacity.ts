import { toAxis, type Frame } from '@fourship/core/sim';
import { AUTO_AIM } from '@fourship/kit/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../../packages/plugin-netplay/src/client/connection.ts';
import { encodeClientMessage } from '../../packages/plugin-netplay/src/protocol/client-messages.ts';
import type { RoomListing } from '../../packages/plugin-netplay/src/protocol/lobby.ts';
import { fingerprintOf } from '../../packages/plugin-netplay/src/protocol/seat-request.ts';
import { readSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { serveHorde, sim } from './harness.ts';

const ENEMIES = 300;
const WARM_MS = 15_000;
const TIMED_MS = 15_000;

/** A pilot who flies in circles, with the gun on auto-aim. */
function circling(tick: number, pilot: number): Frame {
  const angle = tick / 90 + pilot;
  const input = { moveX: toAxis(Math.cos(angle)), moveY: toAxis(Math.sin(angle)), aimX: 0, aimY: 0 };
  return { inputs: [{ ...input, buttons: AUTO_AIM }], commands: [] };
}

/**
 * Fills the built server with rooms of four real connections, and reads its whole CPU time: simulation, sockets and
 * checkpoints. The clients send inputs at the real rate but simulate nothing, so that they leave the server its core.
 */
export async function measureCapacity(rooms: number): Promise<object> {
  const limit = `${rooms}`;
  const server = await serveHorde(ENEMIES, {
    env: { FOURSHIP_ROOMS_PER_ADDRESS: limit, FOURSHIP_ROOMS_PER_PROCESS: limit },
  });
  const ignore = (): void => undefined;
  const deaf = { message: ignore, lobby: ignore, traffic: ignore, status: ignore };
  const fingerprint = fingerprintOf(sim);
  const connections: Connection[] = [];
  let sent = 0;
  let timer: NodeJS.Timeout | undefined;

  async function sample(): Promise<{ seconds: number; cpu: number; ticks: number; enemies: number }> {
    const listed = JSON.parse(await readSigned(server.url, '/api/rooms')) as RoomListing[];
    const mean = (key: 'tick' | 'enemies'): number => listed.reduce((sum, room) => sum + room[key], 0) / rooms;
    const seconds = performance.now() / 1000;
    const cpu = Number(/^process_cpu_seconds_total (\S+)/m.exec(await readSigned(server.url, '/metrics'))?.[1]);
    return { seconds, cpu, ticks: mean('tick'), enemies: mean('enemies') };
  }

  try {
    for (let seat = 0; seat < rooms * 4; seat++) {
      const code = seat % 4 === 0 ? undefined : connections[seat - 1].grant.code;
      connections.push(
        new Connection({ url: `${server.url}/`, code, party: [{ name: '', loadout: {} }] }, fingerprint, deaf),
      );
      await connections[seat].open();
    }
    for (const connection of connections) connection.send(encodeClientMessage({ type: 'start', after: 0 }));
    timer = setInterval(() => {
      const messages = [0, 1, 2, 3].map((pilot) => {
        const frames = [circling(sent, pilot), circling(sent + 1, pilot)];
        return encodeClientMessage({ type: 'inputs', sync: 1, manned: 1, frames });
      });
      connections.forEach((connection, seat) => connection.send(messages[seat % 4]));
      sent += 2;
    }, 1000 / 30);
    await sleep(WARM_MS);
    const before = await sample();
    await sleep(TIMED_MS);
    const after = await sample();
    const [cpu, ticks, seconds] = (['cpu', 'ticks', 'seconds'] as const).map((key) => after[key] - before[key]);
    return {
      rooms,
      enemies: Math.round(after.enemies),
      ticksPerSecond: Number((ticks / seconds).toFixed(1)),
      shareOfCore: Number((cpu / seconds).toFixed(2)),
      roomsPerCore: Math.floor((rooms * ticks) / 60 / cpu),
    };
  } finally {
    clearInterval(timer);
    for (const connection of connections) connection.end('left');
    await server.stop();
  }
}
