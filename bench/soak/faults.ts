import type { Cluster } from '../support/cluster.ts';
import { sumOfMetric } from '../support/metrics.ts';
import { rest, type Soak } from './load.ts';

/** What the faults are done to, and how they are seen to be over. */
export interface Stage {
  readonly soak: Soak;
  readonly cluster: Cluster;
  /** Resolves once every user, or each of those named, has been served since the call. */
  readonly served: (when: string, only?: RegExp) => Promise<void>;
  readonly say: (line: string) => void;
}

/** The users that must be back before the next fault. A board's queue takes its time, and is waited for after the last. */
const FLYING = /room|phone/;

async function restartInTurn({ soak, cluster, served, say }: Stage): Promise<void> {
  for (const place of [0, 1]) {
    say(`Restarting process ${place + 1}.`);
    const code = await cluster.servers[place].stop();
    if (code !== 0) soak.fail(`Process ${place + 1} ended with ${code} when it was asked to stop.`);
    await cluster.replace(place);
    await served('after a restart', FLYING);
  }
}

async function killBusiest({ cluster, served, say }: Stage): Promise<void> {
  const rooms = await Promise.all(cluster.servers.map((server) => sumOfMetric([server], 'fourship_rooms')));
  const place = rooms.indexOf(Math.max(...rooms));
  say(`Killing process ${place + 1}, which has ${rooms[place]} rooms.`);
  await cluster.servers[place].stop('SIGKILL');
  await Promise.all([served('after a kill', FLYING), cluster.replace(place)]);
}

async function takeRedisAway({ soak, cluster, served, say }: Stage): Promise<void> {
  say('Stopping Redis.');
  await cluster.stopRedis();
  await Promise.all([served('while Redis was away', /publishes/), rest(soak, Math.max(3, soak.seconds / 60))]);
  say('Starting an empty Redis.');
  await cluster.startRedis();
  await served('once Redis was back');
}

const FAULTS = { restartAwayMs: restartInTurn, killAwayMs: killBusiest, redisAwayMs: takeRedisAway };

/**
 * A rolling restart, a `kill -9` and an outage of Redis, each once the one before is over. `figures` gets the longest
 * that each has kept a screen from its room.
 */
export async function causeFaults(stage: Stage, figures: Partial<Record<string, number>>): Promise<void> {
  const { absences } = stage.soak;
  for (const [figure, cause] of Object.entries(FAULTS)) {
    const before = absences.length;
    await cause(stage);
    figures[figure] = Math.max(figures[figure] ?? 0, ...absences.slice(before));
  }
}
