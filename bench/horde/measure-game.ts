import { createRandom, TAU, type Run } from '@fourship/core/sim';
import { readFigures } from '@fourship/kit/sim';
import { getHeapStatistics } from 'node:v8';
import { FRAMES, placeEnemies, startLateGame } from './late-game.ts';
import { cpuMs, meanMs, percentile } from './timing.ts';

/** The figures for one size of horde. Times are CPU milliseconds. */
export interface GameFigures {
  readonly enemies: number;
  readonly msPerTick: number;
  readonly p99Ms: number;
  /** The mean of the first two seconds, while the horde is still spread out. */
  readonly spreadMs: number;
  /** The p99 of the five seconds after the whole horde is dropped within 100 units of one pilot. */
  readonly piledP99Ms: number;
  /** The same for the first pile in the process. */
  readonly firstPileP99Ms: number;
  readonly snapshotAndHashMs: number;
  readonly bytesPerTick: number;
  readonly killsPerSecond: number;
  /** The mean count while timing, to show that it held. */
  readonly enemiesHeld: number;
}

const WARM_TICKS = 900;
const TIMED_TICKS = 900;
const PILE_RADIUS = 100;

const step = (run: Run): void => run.step(FRAMES[run.tick % FRAMES.length]);
const timeEach = (run: Run, ticks: number): number[] => Array.from({ length: ticks }, () => cpuMs(() => step(run)));
const kills = (run: Run): number => run.pilots.present.reduce((sum, { slot }) => sum + readFigures(run, slot).kills, 0);

/** The median over batches, because a batch with a collection in it reads low. */
function allocationPerTick(run: Run): number {
  const batches = Array.from({ length: 15 }, () => {
    const before = getHeapStatistics().used_heap_size;
    for (let tick = 0; tick < 30; tick++) step(run);
    return (getHeapStatistics().used_heap_size - before) / 30;
  });
  return percentile(
    batches.filter((bytes) => bytes >= 0),
    0.5,
  );
}

function pileOnFirstPilot(run: Run): void {
  const random = createRandom(1, 'pile');
  const [{ x, y }] = run.pilots.present;
  placeEnemies(run, () => {
    const [angle, distance] = [random.between(0, TAU), PILE_RADIUS * Math.sqrt(random.next())];
    return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
  });
  run.restore(run.snapshot());
}

export function measureGame(enemies: number, sector?: string): GameFigures {
  const run = startLateGame(enemies, sector);
  const spread = run.snapshot();
  // A small horde needs more ticks before the compiler has seen enough to settle.
  meanMs(Math.max(WARM_TICKS, Math.min(12_000, Math.round(12e6 / enemies))), () => step(run));
  run.restore(spread);
  const spreadMs = meanMs(120, () => step(run));
  meanMs(WARM_TICKS - 120, () => step(run));

  const [timeBefore, killsBefore] = [run.time, kills(run)];
  let held = 0;
  const times = Array.from({ length: TIMED_TICKS / 60 }, () => {
    held += readFigures(run).enemies;
    return timeEach(run, 60);
  }).flat();
  if (run.time - timeBefore !== TIMED_TICKS) throw new Error('The run was held or ended while it was being timed.');
  const killsPerSecond = ((kills(run) - killsBefore) * 60) / TIMED_TICKS;
  const bytesPerTick = allocationPerTick(run);
  const snapshotAndHash = (): void => void [run.snapshot(), run.hash()];
  meanMs(500, snapshotAndHash);
  const snapshotAndHashMs = meanMs(500, snapshotAndHash);

  // A pile takes branches that nothing has taken yet, so the first one times the compiler.
  const timePile = (): number => {
    run.restore(spread);
    pileOnFirstPilot(run);
    return percentile(timeEach(run, 300), 0.99);
  };
  const firstPileP99Ms = timePile();
  return {
    enemies,
    msPerTick: times.reduce((sum, time) => sum + time) / times.length,
    p99Ms: percentile(times, 0.99),
    spreadMs,
    piledP99Ms: timePile(),
    firstPileP99Ms,
    snapshotAndHashMs,
    bytesPerTick,
    killsPerSecond,
    enemiesHeld: held / (TIMED_TICKS / 60),
  };
}
