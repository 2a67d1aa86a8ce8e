import { centroid, type Pilot } from '@fourship/core/sim';
import { threatArrived, type WaveRow } from '../../contract/index.ts';
import { HEADING_X, HEADING_Y, headingOf } from '../headings.ts';
import { spawnEnemy } from '../horde/spawn-enemy.ts';
import type { World } from '../world.ts';
import { entry, entryDistance, findEntry, isClear } from './entry-points.ts';
import { clockTicks, pressureOf } from './pressure.ts';
import { heldCount } from './top-up-crowd.ts';
import type { Wave } from './wave-plan.ts';

type Formation = (world: World, wave: Wave, count: number, live: Pilot[]) => void;

const FORMATIONS: Record<NonNullable<WaveRow['formation']>, Formation> = {
  ring(world, { kind, row }, count, live) {
    const centre = centroid(live);
    const { ringDistance, ringClearance } = world.mechanics.formations;
    const radius = entryDistance(world) * ringDistance;
    const first = world.waveChance.below(256);
    for (let at = 0; at < count; at++) {
      const heading = (first + Math.floor((at * 256) / count)) & 255;
      const x = (centre.x + HEADING_X[heading] * radius) | 0;
      const y = (centre.y + HEADING_Y[heading] * radius) | 0;
      if (isClear(world, x, y, ringClearance)) spawnEnemy(world, kind, x, y, row.elite ?? false);
    }
  },
  pack(world, { kind, row }, count, live) {
    const { waveChance } = world;
    const spread = world.mechanics.formations.packSpread * Math.sqrt(count - 1);
    findEntry(world, waveChance.pick(live), entryDistance(world), 1);
    for (let at = 0; at < count; at++) {
      const x = entry.x + waveChance.between(-spread, spread);
      const y = entry.y + waveChance.between(-spread, spread);
      spawnEnemy(world, kind, x | 0, y | 0, row.elite ?? false);
    }
  },
  line(world, { kind, row }, count, live) {
    const pilot = world.waveChance.pick(live);
    findEntry(world, pilot, entryDistance(world), 1);
    const heading = headingOf((pilot.x - entry.x) | 0, (pilot.y - entry.y) | 0);
    for (let at = 0; at < count; at++) {
      const aside = (at - (count - 1) / 2) * world.mechanics.formations.lineSpacing;
      const x = entry.x - HEADING_Y[heading] * aside;
      const y = entry.y + HEADING_X[heading] * aside;
      const enemy = spawnEnemy(world, kind, x | 0, y | 0, row.elite ?? false);
      if (enemy >= 0) world.enemies.heading[enemy] = heading;
    }
  },
};

function isDue({ from, every }: Wave, now: number): boolean {
  return now === from || (every > 0 && now > from && (now - from) % every === 0);
}

/** Whether this is the first that the run sees of an ordinary enemy. */
function isDebut({ plan, catalogue }: World, wave: Wave): boolean {
  const first = [...plan.streams, ...plan.formations].reduce((best, other) =>
    other.kind === wave.kind && (best.kind !== wave.kind || other.from < best.from) ? other : best,
  );
  return first === wave && wave.from > 0 && !catalogue.isBoss[wave.kind];
}

/** Sends the set pieces that fall on this tick: rings, packs, lines, elites and bosses. */
export function sendFormations(world: World): void {
  const { plan, context, catalogue } = world;
  if (!plan.schedule || heldCount(world) > 0) return;
  // The first tick is time 1, and is the schedule's tick 0.
  const now = clockTicks(world) - 1;
  for (const wave of plan.streams) {
    if (wave.from === now && isDebut(world, wave)) context.events(threatArrived).add().kind = wave.kind;
  }
  for (const wave of plan.formations) {
    if (!isDue(wave, now)) continue;
    if (wave.weight === 0 && wave.from === now && isDebut(world, wave))
      context.events(threatArrived).add().kind = wave.kind;
    // A boss must come even if everybody is away, or the mission would be won without it.
    const live = context.pilots.live();
    const around = live.length > 0 ? live : [context.pilots.present.at(0) ?? context.pilots.slots[0]];
    const { count = 1, formation = 'pack', elite } = wave.row;
    const { crew, crewCrowd } = pressureOf(world);
    const scale = catalogue.isBoss[wave.kind] ? 1 : elite ? Math.ceil(crew / 2) : crewCrowd;
    if (live.length > 0 || catalogue.isBoss[wave.kind])
      FORMATIONS[formation](world, wave, Math.round(count * scale), around);
  }
}
