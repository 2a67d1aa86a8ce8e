import { TICKS_PER_SECOND } from '@fourship/core/sim';
import type { Mirror } from '../../packages/plugin-netplay/src/client/mirror.ts';
import { RoomClient } from '../../packages/plugin-netplay/src/client/room-client.ts';
import { Refused } from '../../packages/plugin-netplay/src/protocol/refusals.ts';
import { BotPlayer, keepPlaying } from '../../packages/plugin-netplay/src/server/bots/bot-player.ts';
import { sim } from '../rooms/harness.ts';
import { keepDoing, rest, type Load, type Soak } from './load.ts';

/** Each holds one room after another. `screens` has each screen's pilots, and a spectator has none. */
const TABLES = [
  { name: 'old', shareOfSoak: 10, screens: [3, 1, 0] },
  { name: 'middling', shareOfSoak: 1 / 3, screens: [2, 0] },
  { name: 'young', shareOfSoak: 1 / 30, screens: [1, 1] },
] as const;

const SHORTEST_LIFE_SECONDS = 10;

/** Rooms of every age, whose players and spectators simulate the run and compare its hashes, as the game does. */
export function startRooms(soak: Soak): Load {
  const players: BotPlayer[] = [];
  const figures = {
    rooms: 0,
    hashesMatched: 0,
    resumes: 0,
    mostTicksLost: 0,
    oldestRoomSeconds: 0,
    mostEnemies: 0,
    joinsRefused: 0,
  };
  /** By screen: the hashes that were matched by copies of runs which have since been replaced. */
  const matched = new Map<string, number>();
  const copies = new Map<string, Mirror>();

  function retire(screen: string): void {
    matched.set(screen, (matched.get(screen) ?? 0) + (copies.get(screen)?.hashesMatched ?? 0));
    copies.delete(screen);
  }

  /** Holds a screen to the promises: the same seat in the same run, at most a second earlier. */
  function watch(screen: string, client: RoomClient): () => void {
    const { seat } = client;
    function look(): void {
      const { mirror, connection, tally } = client;
      const old = copies.get(screen);
      if (connection.ending) soak.fail(`${screen} was put out of its room: ${connection.ending.message}`);
      if (tally.desyncs > 0) soak.fail(`${screen} had a desync by tick ${old?.run.tick ?? 0}.`);
      if (client.seat !== seat) soak.fail(`${screen} lost its seat.`);
      if (mirror === old) return;
      retire(screen);
      if (mirror) copies.set(screen, mirror);
      if (!old) return;
      if (mirror?.run.setup.seed !== old.run.setup.seed) return soak.fail(`${screen} lost its run.`);
      const lost = old.run.tick + old.backlog - mirror.run.tick;
      if (lost > TICKS_PER_SECOND) soak.fail(`${screen} lost ${lost} ticks of its run.`);
      figures.resumes++;
      figures.mostTicksLost = Math.max(figures.mostTicksLost, lost);
      soak.absences.push(...tally.reconnectMs.splice(0));
    }
    look();
    const stop = client.changed.on(look);
    return () => {
      look();
      stop();
      retire(screen);
    };
  }

  /** Nobody can join while Redis is away, so a player tries again. */
  async function join(pilots: number, code: string | undefined): Promise<RoomClient | undefined> {
    const party = Array.from({ length: pilots }, (_, pilot) => ({ name: `Bot ${pilot + 1}`, loadout: {} }));
    while (!soak.ending.aborted) {
      try {
        return await RoomClient.join(sim, { url: `${soak.url}/`, code, party });
      } catch (error) {
        if (!(error instanceof Refused) || error.reason === 'no-such-room') throw error;
        figures.joinsRefused++;
        await rest(soak, 1);
      }
    }
    return undefined;
  }

  async function hold({ name, shareOfSoak, screens }: (typeof TABLES)[number]): Promise<void> {
    const seated: { readonly player: BotPlayer; readonly unwatch: () => void }[] = [];
    for (const [index, pilots] of screens.entries()) {
      const client = await join(pilots, seated.at(0)?.player.client.code);
      if (!client) break;
      const player = new BotPlayer(client);
      seated.push({ player, unwatch: watch(`${name} room, screen ${index + 1}`, client) });
      players.push(player);
    }
    const clients = seated.map(({ player }) => player.client);
    // A start that is sent as the link breaks is lost, as a player's press would be.
    while (!soak.ending.aborted && !clients.every(({ mirror }) => mirror?.hashesMatched)) {
      for (const client of clients) if (client.isHost && !client.lobby.flying && !client.mirror) client.start();
      await rest(soak, 0.5);
    }
    figures.rooms++;
    await rest(soak, Math.max(SHORTEST_LIFE_SECONDS, soak.seconds * shareOfSoak));
    // One that left while cut off would hold its seat, and the room would be no test of coming back.
    while (!soak.ending.aborted && clients.some(({ connection }) => connection.status !== 'connected')) {
      await rest(soak, 0.5);
    }
    for (const { player, unwatch } of seated) {
      const seconds = Math.round((player.client.mirror?.run.time ?? 0) / TICKS_PER_SECOND);
      figures.oldestRoomSeconds = Math.max(figures.oldestRoomSeconds, seconds);
      figures.mostEnemies = Math.max(figures.mostEnemies, player.peakEnemies);
      unwatch();
      players.splice(players.indexOf(player), 1);
      player.client.leave();
    }
  }

  const stopPlaying = keepPlaying(players);
  const working = Promise.all(TABLES.map((table) => keepDoing(soak, 0, () => hold(table))));
  const screens = TABLES.flatMap(({ name, screens }) => screens.map((_, index) => `${name} room, screen ${index + 1}`));
  const hashesOf = (screen: string): number => (matched.get(screen) ?? 0) + (copies.get(screen)?.hashesMatched ?? 0);

  return {
    progress: () => Object.fromEntries(screens.map((screen) => [screen, hashesOf(screen)])),
    async finish() {
      await working;
      return { ...figures, hashesMatched: screens.reduce((sum, screen) => sum + hashesOf(screen), 0) };
    },
    close: stopPlaying,
  };
}
