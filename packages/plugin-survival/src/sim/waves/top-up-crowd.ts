import { DT, type Pilot } from '@fourship/core/sim';
import { placeEnemy, spawnEnemy } from '../horde/spawn-enemy.ts';
import type { World } from '../world.ts';
import { entry, entryDistance, findEntry, isClear } from './entry-points.ts';
import { clockTicks, pressureOf } from './pressure.ts';
import { WaveTuning } from './tuning.ts';
import type { Wave } from './wave-plan.ts';

/** The crowd is topped up on one tick in this many. */
const PULSE = 6;

/** Kinds that keep their distance outlive the rest, so none may grow past this multiple of its share. */
const MOST_OF_SHARE = 1.5;

/** An enemy this many times the entry distance from everybody is brought round again. */
const STRAGGLER_DISTANCE = 1.6;

const ENTRY_DEPTH = 120;
const FLOOD_DEPTH = 900;
const FLOOD_REFILL_SECONDS = 2;

/** Scratch: how many there are of each kind. */
const census = new Int32Array(256);

/** The enemies that a held count asks for, or 0. */
export function heldCount({ rules, tuned }: World): number {
  return tuned(WaveTuning.heldCount) || rules.steadyEnemies;
}

function draw({ plan: { streams }, waveChance }: World, now: number, total: number): Wave {
  let left = waveChance.next() * total;
  let wave = streams[0];
  for (let at = 0; at < streams.length && left >= 0; at++) {
    if (streams[at].from > now) continue;
    wave = streams[at];
    left -= wave.weight;
  }
  return wave;
}

/** Sends `count` enemies, from the streams that have begun by `now`. */
function send(world: World, live: readonly Pilot[], count: number, now: number, depth: number): void {
  const { enemies, waveChance } = world;
  let total = 0;
  for (const wave of world.plan.streams) if (wave.from <= now) total += wave.weight;
  if (total === 0 || count <= 0) return;
  census.fill(0);
  for (let row = 0; row < enemies.count; row++) census[enemies.kind[row]]++;
  const allowance = (MOST_OF_SHARE * (enemies.count + count)) / total;
  const distance = entryDistance(world);
  for (let sent = 0; sent < count; sent++) {
    let wave = draw(world, now, total);
    for (let tries = 0; tries < 3 && census[wave.kind] > wave.weight * allowance; tries++)
      wave = draw(world, now, total);
    census[wave.kind]++;
    findEntry(world, waveChance.pick(live), distance, depth);
    spawnEnemy(world, wave.kind, entry.x, entry.y, false);
  }
}

function recallStragglers(world: World, live: readonly Pilot[]): void {
  const { enemies } = world;
  const distance = entryDistance(world);
  const far = (distance * STRAGGLER_DISTANCE) | 0;
  // A tenth of the horde at each pulse, so all of it once a second.
  for (let row = (world.context.time / PULSE) % 10; row < enemies.count; row += 10) {
    if (!isClear(world, enemies.x[row] | 0, enemies.y[row] | 0, far)) continue;
    findEntry(world, world.waveChance.pick(live), distance, ENTRY_DEPTH);
    placeEnemy(world, row, entry.x, entry.y);
  }
}

/** Keeps the crowd at the size that the schedule asks for, replacing the dead at a limited rate. */
export function topUpCrowd(world: World): void {
  const { enemies, progress, context } = world;
  const { schedule } = world.plan;
  const held = heldCount(world);
  if (held === 0 && (!schedule || context.time % PULSE !== 0)) return;
  const live = context.pilots.live();
  if (live.length === 0) return;
  if (held > 0) {
    send(world, live, held - enemies.count, 0x3fffffff, FLOOD_DEPTH);
    return;
  }
  const { crowd } = pressureOf(world);
  const flood = schedule?.flood === true;
  progress.spawnCredit += (crowd * PULSE * DT) / (flood ? FLOOD_REFILL_SECONDS : world.tuned(WaveTuning.refill));
  const earned = Math.floor(progress.spawnCredit);
  progress.spawnCredit -= earned;
  send(world, live, Math.min(earned, crowd - enemies.count), clockTicks(world), flood ? FLOOD_DEPTH : ENTRY_DEPTH);
  if (!flood) recallStragglers(world, live);
}
