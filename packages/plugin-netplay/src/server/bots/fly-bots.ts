import { FourshipError, modesOn, type SimPlugin } from '@fourship/core/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import { RoomClient } from '../../client/room-client.ts';
import { modesOf, type ModeChoice } from '../../protocol/modes.ts';
import { REFUSALS, Refused } from '../../protocol/refusals.ts';
import { BotPlayer, keepPlaying } from './bot-player.ts';

/** The flags of `fourship bots`. */
export interface BotsPlan {
  readonly url: string;
  readonly code?: string;
  /** For the rooms that the bots open. */
  readonly mode?: string;
  /** They join `code` as spectators. */
  readonly watch?: boolean;
  readonly count: number;
  readonly rooms: number;
  readonly seconds: number;
}

/** What `fourship bots` prints. */
export interface BotsReport {
  /** The first room's, or null if none was opened. */
  readonly code: string | null;
  readonly codes: readonly string[];
  /** What the first bot's room plays, or null if no bot got a seat. */
  readonly mode: string | null;
  readonly joined: number;
  /** What each bot that got no seat was told. */
  readonly refused: readonly string[];
  /** What each bot was told that lost its seat, or was still cut off at the end. */
  readonly dropped: readonly string[];
  /** The fewest frames that any bot stepped. */
  readonly ticks: number;
  readonly desyncs: number;
  readonly reconnects: number;
  readonly slowestReconnectMs: number;
  /** WebSocket bytes with their headers, less snapshots, for the bot that got the most. */
  readonly bytesDownPerSecond: number;
  /** The largest snapshot, compressed, with its setup. */
  readonly snapshotBytes: number;
  /** The most that each of the game's `status` figures reached, by id. */
  readonly peaks: Readonly<Record<string, number>>;
  /** Released before `peaks`, and 0 in a game that has none. */
  readonly peakEnemies: number;
}

function choiceOf(sim: readonly SimPlugin[], name: string): ModeChoice {
  const known = modesOf(sim).map(({ id }) => id);
  if (known.includes(name)) return { mode: name, options: {} };
  throw new FourshipError(`Rooms have no mode ${JSON.stringify(name)} in this build, which has: ${known.join(', ')}.`);
}

async function choose(sim: readonly SimPlugin[], host: RoomClient, choice: ModeChoice): Promise<void> {
  const isOff = (): boolean => !modesOn(sim, host.lobby.switches ?? {}).includes(choice.mode);
  host.send({ type: 'mode', choice });
  await host.until(() => host.lobby.mode === choice.mode || isOff());
  if (!isOff()) return;
  host.leave();
  throw new FourshipError(`The mode "${choice.mode}" is switched off on that server.`);
}

/** Seats the bots, flies them for the time asked, and gives their seats up. */
export async function flyBots(
  sim: readonly SimPlugin[],
  plan: BotsPlan,
  progress: (line: string) => void,
): Promise<BotsReport> {
  const choice = plan.mode === undefined ? undefined : choiceOf(sim, plan.mode);
  const players: BotPlayer[] = [];
  const refused: string[] = [];
  const codes: string[] = [];
  const stop = keepPlaying(players);
  try {
    for (let room = 0; room < plan.rooms; room++) {
      let { code } = plan;
      for (let bot = 1; bot <= plan.count; bot++) {
        try {
          const party = plan.watch ? [] : [{ name: `Bot ${bot}`, loadout: {} }];
          const client = await RoomClient.join(sim, { url: plan.url, code, party });
          if (choice && code === undefined) await choose(sim, client, choice);
          client.send({ type: 'ready', ready: true });
          players.push(new BotPlayer(client));
          code = client.code;
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          if (['unreachable', 'no-rooms-here'].includes(error.reason) && players.length === 0) {
            throw new FourshipError(`${plan.url}: ${error.message}`);
          }
          refused.push(error.message);
        }
      }
      if (code === undefined) continue;
      codes.push(code);
      if (players.length > 0) progress(`Room ${code}: ${new URL(`?room=${code}`, plan.url).href}`);
    }
    return { code: codes.at(0) ?? null, codes, refused, ...(await measure(players, plan.seconds)) };
  } finally {
    stop();
    for (const { client } of players) client.leave();
  }
}

async function measure(
  players: readonly BotPlayer[],
  seconds: number,
): Promise<Omit<BotsReport, 'code' | 'codes' | 'refused'>> {
  const clients = players.map(({ client }) => client);
  const steadyBytes = ({ tally }: RoomClient): number => tally.bytesDown - tally.snapshotBytes;
  const before = clients.map(steadyBytes);
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  // Ctrl+C only ends the flight early. Killed, the bots would hold their seats for ten minutes.
  let limit = seconds;
  const interrupt = (): void => void (limit = 0);
  process.on('SIGINT', interrupt);
  while (elapsed() < limit && clients.some(({ connection }) => !connection.ending)) {
    // A bot that is the host starts a run whenever none is under way.
    for (const client of clients) if (client.isHost && !client.lobby.flying) client.start();
    await sleep(Math.min(500, (seconds - elapsed()) * 1000));
  }
  process.off('SIGINT', interrupt);
  const reconnects = clients.flatMap(({ tally }) => tally.reconnectMs);
  const most = (values: readonly number[]): number => Math.round(Math.max(0, ...values));
  return {
    mode: clients.at(0)?.lobby.mode ?? null,
    joined: clients.length,
    dropped: clients.flatMap(
      ({ connection: { ending, status } }) =>
        ending?.message ?? (status === 'reconnecting' ? REFUSALS.unreachable.message : []),
    ),
    ticks: players.length > 0 ? Math.min(...players.map(({ ticks }) => ticks)) : 0,
    desyncs: clients.reduce((sum, { tally }) => sum + tally.desyncs, 0),
    reconnects: reconnects.length,
    slowestReconnectMs: most(reconnects),
    bytesDownPerSecond: most(clients.map((client, index) => (steadyBytes(client) - before[index]) / elapsed())),
    snapshotBytes: most(clients.map(({ tally }) => tally.largestSnapshotBytes)),
    // The last entry for an id is the one that is kept.
    peaks: Object.fromEntries(players.flatMap(({ peaks }) => [...peaks]).sort(([, a], [, b]) => a - b)),
    peakEnemies: most(players.map(({ peakEnemies }) => peakEnemies)),
  };
}
