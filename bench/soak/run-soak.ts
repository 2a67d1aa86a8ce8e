import { messageOf } from '@fourship/core/sim';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from '../../e2e/support/server.ts';
import { NO_LIMITS } from '../rooms/harness.ts';
import { startCluster, type Cluster } from '../support/cluster.ts';
import { sumOfMetric } from '../support/metrics.ts';
import { TODAY } from '../support/release.ts';
import { startEntries } from './entries.ts';
import { causeFaults, type Stage } from './faults.ts';
import { rest, type Load, type Soak } from './load.ts';
import { REPORTS_MEMORY, sampleMemory } from './memory.ts';
import { startPhones } from './phones.ts';
import { startPublishes } from './publishes.ts';
import { startRooms } from './rooms.ts';
import { findGrowth, growthOf, type Memory } from './verdicts.ts';

/** Only guards against a hang: for a user who is not being served, and for the whole, beyond its length. */
const STALL_SECONDS = 120;
const OVERRUN_SECONDS = 480;

/** As shares of the soak: when the first faults come, and when the calm stretch ends. */
const [FIRST_FAULTS, CALM_ENDS] = [0.05, 0.9];
/** A soak that is this long has the faults again after the calm, when its first room is old. */
const TWO_ROUNDS_SECONDS = 300;
const CALM = { samples: 9, shortestSeconds: 15 };

/** How a soak went. It has passed if there are no faults. */
export interface SoakReport {
  readonly faults: readonly string[];
  readonly figures: Readonly<Record<string, number>>;
}

async function waitUntilServed(soak: Soak, loads: readonly Load[], when: string, only = /./): Promise<void> {
  const progress = (): [string, number][] => loads.flatMap((load) => Object.entries(load.progress()));
  const before = new Map(progress());
  const deadline = performance.now() + STALL_SECONDS * 1000;
  for (; ; await sleep(50, undefined, { signal: soak.ending })) {
    // Twice, since the first may have been on its way already.
    const enough = (name: string): number => (before.get(name) ?? 0) + (/room|phone/.test(name) ? 2 : 1);
    const stalled = progress().filter(([name, count]) => only.test(name) && count < enough(name));
    if (stalled.length === 0) return;
    if (performance.now() < deadline) continue;
    throw new Error(`Not served for ${STALL_SECONDS} s ${when}: ${stalled.map(([name]) => name).join('; ')}.`);
  }
}

/** Samples the same two processes for as long as nothing is done to them. */
async function watchCalm({ soak, cluster, say }: Stage, seconds: number): Promise<Record<string, number>> {
  const cpuSeconds = async (): Promise<number> => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6 + (await sumOfMetric(cluster.servers, 'process_cpu_seconds_total'));
  };
  const [cpu, began] = [await cpuSeconds(), performance.now()];
  const samples: Memory[] = [];
  while (samples.length < CALM.samples) {
    await sleep((seconds / CALM.samples) * 1000, undefined, { signal: soak.ending });
    const { live, data, resident } = await sampleMemory(cluster.servers);
    const rooms = await sumOfMetric(cluster.servers, 'fourship_rooms');
    samples.push({ live, data, resident });
    say(`${rooms} rooms: ${live.toFixed(1)} MB live, ${data.toFixed(1)} of it data, ${resident.toFixed(0)} resident.`);
  }
  for (const fault of findGrowth(samples)) soak.fail(fault);
  const { live, data, resident } = growthOf(samples);
  const cores = ((await cpuSeconds()) - cpu) / ((performance.now() - began) / 1000);
  return { liveGrowthMb: live, dataGrowthMb: data, residentGrowthMb: resident, cores: Number(cores.toFixed(2)) };
}

const errorsIn = ({ output }: TestServer): string[] => output().match(/^.*"level":"(error|fatal)".*$/gm) ?? [];

/** Runs the built cluster under load and faults for about `seconds`. It ends at the first fault, or when interrupted. */
export async function runSoak(
  seconds: number,
  say: (line: string) => void,
  interrupted: Promise<unknown>,
): Promise<SoakReport> {
  const faults = new Set<string>();
  const figures: Record<string, number> = {};
  const loads: Load[] = [];
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  // What is being tested is not which rooms are let in, and a busy machine would turn them away.
  const cluster: Cluster = await startCluster(TODAY.dist, { ...NO_LIMITS, NODE_OPTIONS: REPORTS_MEMORY });
  let giveUp!: () => void;
  const failed = new Promise<void>((resolve) => (giveUp = resolve));
  const soak: Soak = {
    url: cluster.url,
    seconds,
    ending: ending.signal,
    absences: [],
    fail: (fault) => (faults.add(fault), giveUp()),
  };
  const stage: Stage = { soak, cluster, say, served: (when, only) => waitUntilServed(soak, loads, when, only) };
  const began = performance.now();
  const secondsUntil = (share: number): number => Math.max(0, seconds * share - (performance.now() - began) / 1000);

  async function play(): Promise<void> {
    // The board is pinned before the first publish makes pilots harmless, so that its runs end.
    for (const start of [startEntries, startPublishes, startPhones, startRooms]) loads.push(await start(soak));
    await Promise.all([stage.served('at the start'), rest(soak, secondsUntil(FIRST_FAULTS))]);
    await causeFaults(stage, figures);
    Object.assign(figures, await watchCalm(stage, Math.max(CALM.shortestSeconds, secondsUntil(CALM_ENDS))));
    if (seconds >= TWO_ROUNDS_SECONDS) await causeFaults(stage, figures);
    await Promise.all([stage.served('at the end'), rest(soak, secondsUntil(1))]);
    ending.abort();
    for (const load of loads) Object.assign(figures, await load.finish());
  }

  const overrun = setTimeout(() => soak.fail('The soak ran far past its time.'), (seconds + OVERRUN_SECONDS) * 1000);
  void interrupted.then(() => soak.fail('The soak was interrupted.'));
  await Promise.race([play().catch((error: unknown) => soak.fail(messageOf(error))), failed]);
  for (const server of cluster.everyServer) for (const line of errorsIn(server)) soak.fail(`A server logged ${line}`);
  const report = {
    faults: [...faults],
    figures: { seconds: Math.round((performance.now() - began) / 1000), ...figures },
  };
  clearTimeout(overrun);
  ending.abort();
  for (const load of loads) load.close();
  await cluster.stop();
  return report;
}
