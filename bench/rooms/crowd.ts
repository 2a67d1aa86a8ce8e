import { createRandom, TAU, TICKS_PER_SECOND, toAxis, type Frame, type SimPlugin } from '@fourship/core/sim';
import { AUTO_AIM } from '@fourship/kit/sim';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Connection } from '../../packages/plugin-netplay/src/client/connection.ts';
import { encodeClientMessage } from '../../packages/plugin-netplay/src/protocol/client-messages.ts';
import { TICKS_PER_MESSAGE } from '../../packages/plugin-netplay/src/protocol/limits.ts';
import type { Build } from '../support/release.ts';

const TICKS_PER_LAP = 570;
/** A player who is later than this starts afresh, at a moment of their own, as real ones do not all send at once. */
const MAX_OWED_TICKS = 15;
/** The first bytes of a room's messages that carry frames, and a snapshot. */
const FRAMES = [1, 2];
const SNAPSHOT = 3;

/** One screen with one pilot. It sends inputs at the real rate and simulates nothing, so it leaves the server its core. */
export interface Player {
  readonly connection: Connection;
  /** When it last got a snapshot, and frames. */
  snapshotAt: number;
  framesAt: number;
  longestGapMs: number;
  ticks: number;
  /** It sends as many in a message as its room does, as the game's client does. */
  ticksPerMessage: number;
  sentUpTo: number;
  /** As its room last told it, in percent. */
  pace: number;
}

/** Rooms of four players, on one build's own client. */
export interface Crowd {
  readonly players: readonly Player[];
  /** Opens a room, and starts its run unless told to `wait`. */
  addRoom(url: string, wait?: boolean): Promise<Player[]>;
  /** Starts the run of each room that was told to wait, or only of these hosts' rooms. */
  start(hosts?: readonly Player[]): void;
  stop(): void;
}

/** A lap of circling under auto-aim. Both sticks tremble as thumbs do, so that the frames pack no better than real ones. */
function lapOf(pilot: number): Frame[] {
  const random = createRandom(pilot, 'thumbs');
  const axis = (value: number): number => toAxis(value + random.between(-0.02, 0.02));
  return Array.from({ length: TICKS_PER_LAP }, (_, tick) => {
    const angle = (TAU * tick) / TICKS_PER_LAP + pilot;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const input = { moveX: axis(x), moveY: axis(y), aimX: axis(y), aimY: axis(-x), buttons: AUTO_AIM };
    return { inputs: [input], commands: [] };
  });
}

async function loadClient({ root }: Build): Promise<{ Connection: typeof Connection; fingerprint: string }> {
  const load = <Module>(path: string): Promise<Module> =>
    import(pathToFileURL(join(root, path)).href) as Promise<Module>;
  const { sim } = await load<{ sim: SimPlugin[] }>('bench/rooms/harness.ts');
  const { fingerprintOf } = await load<{ fingerprintOf: (sim: SimPlugin[]) => string }>(
    'packages/plugin-netplay/src/protocol/seat-request.ts',
  );
  const client = await load<{ Connection: typeof Connection }>('packages/plugin-netplay/src/client/connection.ts');
  return { Connection: client.Connection, fingerprint: fingerprintOf(sim) };
}

function hear(player: Player, bytes: Uint8Array): void {
  const now = performance.now();
  if (bytes[0] === SNAPSHOT) player.snapshotAt = now;
  if (!FRAMES.includes(bytes[0])) return;
  if (player.framesAt > 0) player.longestGapMs = Math.max(player.longestGapMs, now - player.framesAt);
  player.framesAt = now;
  // The count of frames comes after the kind and any hash, whose last byte is the first below 0x80.
  const ticks = bytes[bytes[0] === FRAMES[0] ? 1 : bytes.findIndex((byte, at) => at > 0 && byte < 0x80) + 1];
  player.ticks += ticks;
  player.ticksPerMessage = Math.max(TICKS_PER_MESSAGE, ticks);
}

/** An empty crowd. Call `stop` when done with it. */
export async function gatherCrowd(build: Build): Promise<Crowd> {
  const client = await loadClient(build);
  const laps = [0, 1, 2, 3].map(lapOf);
  const players: Player[] = [];
  const start = ({ connection }: Player): void => connection.send(encodeClientMessage({ type: 'start', after: 0 }));
  const began = performance.now();
  const timer = setInterval(() => {
    const now = ((performance.now() - began) * TICKS_PER_SECOND) / 1000;
    players.forEach((player, seat) => {
      if (now - player.sentUpTo > MAX_OWED_TICKS) player.sentUpTo = now - Math.random() * player.ticksPerMessage;
      while (player.sentUpTo + player.ticksPerMessage <= now) {
        const from = Math.floor(Math.abs(player.sentUpTo)) % (TICKS_PER_LAP - player.ticksPerMessage);
        const frames = laps[seat % 4].slice(from, from + player.ticksPerMessage);
        player.connection.send(encodeClientMessage({ type: 'inputs', sync: 1, manned: 1, frames }));
        player.sentUpTo += player.ticksPerMessage;
      }
    });
  }, 4);

  async function seat(url: string, code: string | undefined): Promise<Player> {
    const ignore = (): void => undefined;
    const connection = new client.Connection(
      { url: `${url}/`, code, party: [{ name: '', loadout: {} }] },
      client.fingerprint,
      {
        message: (bytes) => hear(player, bytes),
        lobby: ({ pace = 100 }) => (player.pace = pace),
        traffic: ignore,
        status: ignore,
      },
    );
    const player: Player = {
      connection,
      snapshotAt: 0,
      framesAt: 0,
      longestGapMs: 0,
      ticks: 0,
      ticksPerMessage: TICKS_PER_MESSAGE,
      sentUpTo: -Infinity,
      pace: 100,
    };
    await connection.open();
    players.push(player);
    return player;
  }

  return {
    players,
    async addRoom(url, wait = false) {
      const room = [await seat(url, undefined)];
      while (room.length < 4) room.push(await seat(url, room[0].connection.grant.code));
      if (!wait) start(room[0]);
      return room;
    },
    start: (hosts = players) => hosts.forEach(start),
    stop() {
      clearInterval(timer);
      for (const { connection } of players) connection.end('left');
    },
  };
}
