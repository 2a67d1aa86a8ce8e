import {
  clamp,
  cos,
  createRandom,
  sin,
  TAU,
  tunable,
  type Point,
  type Random,
  type Setup,
  type Tunable,
} from '@fourship/core/sim';
import { balanceIn } from './balance.ts';
import { MAX_SEATS, MAX_SITES, SECTOR_LIMITS, type Sector, type Site } from './briefing.ts';
import { CELL } from './chart.ts';
import { gapTo } from './geometry.ts';
import { rounds, sortieSeconds } from './systems/keep-time.ts';
import { haul } from './trials.ts';
import { tunedIn } from './tuned.ts';

const sectorSize = tunable('Hotseat.SECTOR_SIZE', {
  label: 'Sector size',
  group: 'Hotseat',
  unit: 'units',
  default: 5200,
  min: 3000,
  max: 7000,
  trial: haul,
  description:
    'The side of the sector for four seats and five 45-second rounds. Its area follows the seats and the flying time.',
});

const beaconCount = tunable('Hotseat.BEACONS', {
  label: 'Beacons',
  group: 'Hotseat',
  unit: 'beacons',
  default: 8,
  min: 4,
  max: 16,
  integer: true,
  trial: haul,
  description:
    'Places to bank cargo in a sector of the full size. There are never fewer than three, or than the seats.',
});

const wreckCount = tunable('Hotseat.WRECKS', {
  label: 'Wrecks',
  group: 'Hotseat',
  unit: 'wrecks',
  default: 7,
  min: 2,
  max: 14,
  integer: true,
  trial: haul,
  description: 'Guarded clusters of rich caches in a sector of the full size. They restock every round.',
});

const siteCount = tunable('Hotseat.CACHE_SITES', {
  label: 'Cache sites',
  group: 'Hotseat',
  unit: 'sites',
  default: 170,
  min: 40,
  max: 220,
  integer: true,
  trial: haul,
  description: 'Places where a loose cache can lie in a sector of the full size.',
});

/** The tunables that shape a sector. */
export const sectorTunables: readonly Tunable[] = [sectorSize, beaconCount, wreckCount, siteCount];

/** The flying time that a sector of the full size is for. Not the defaults': a saved match must outlast those. */
const FULL_SECONDS = 5 * 45;
/** Keeps a wreck's caches inside the sector. */
const EDGE = 260;
/** A save's openings are indexes of these. */
const ZONES_PER_SEAT = 3;

function around({ x, y }: Point, angle: number, radius: number): Point {
  return { x: Math.round(x + cos(angle) * radius), y: Math.round(y + sin(angle) * radius) };
}

/** Each new point is the loneliest of a few candidates, which spreads them out with no pattern to learn. */
function scatter(random: Random, size: number, count: number, candidates: number, taken: readonly Point[]): Point[] {
  const along = (): number => Math.round(random.between(EDGE - size / 2, size / 2 - EDGE));
  const points = [...taken];
  while (points.length < taken.length + count) {
    const tries = Array.from({ length: candidates }, () => ({ x: along(), y: along() }));
    const gaps = tries.map((point) => gapTo(point, points));
    points.push(tries[gaps.indexOf(Math.max(...gaps))]);
  }
  return points.slice(taken.length);
}

/** The sector of a match. Fewer seats or less flying time make it smaller, so that rivals still cross paths. */
export function createSector(setup: Setup, seats: number): Sector {
  const tuned = tunedIn(setup);
  const { cachesPerWreck, wreckRadius } = balanceIn(setup);
  const random = createRandom(setup.seed, 'hotseat.sector');
  const flying = (tuned(rounds) * tuned(sortieSeconds)) / FULL_SECONDS;
  const area = clamp((flying * (seats + 2)) / (MAX_SEATS + 2), 0.1 * (seats + 1), 2);
  const side = Math.round((tuned(sectorSize) * Math.sqrt(area)) / CELL) * CELL;
  const size = clamp(side, SECTOR_LIMITS.min, SECTOR_LIMITS.max);
  const scaled = (count: Tunable, least: number): number => Math.max(least, Math.round(tuned(count) * area));

  const beacons = scatter(random, size, scaled(beaconCount, Math.max(3, seats)), 8, []);
  const wrecks = scatter(random, size, scaled(wreckCount, Math.max(2, seats - 1)), 24, beacons);
  const rich = wrecks.flatMap((wreck): Site[] => {
    const turn = random.between(0, TAU);
    return Array.from({ length: cachesPerWreck }, (_, index) => ({
      ...around(wreck, turn + (index * TAU) / cachesPerWreck, wreckRadius),
      rich: true,
    }));
  });
  const loose = scatter(random, size, Math.min(scaled(siteCount, 1), MAX_SITES - rich.length), 4, [
    ...beacons,
    ...rich,
  ]);
  return { size, beacons, wrecks, sites: [...rich, ...loose.map((point) => ({ ...point, rich: false }))] };
}

/** The drop zones that one of `seats` may choose from: in sight of beacons that no other seat is dealt. */
export function dropZones(setup: Setup, { size, beacons }: Sector, seat: number, seats: number): Point[] {
  const { seed } = setup;
  const { zoneOffset } = balanceIn(setup);
  const dealt = createRandom(seed, 'hotseat.zones').shuffled(beacons);
  const each = Math.max(1, Math.floor(dealt.length / seats));
  const turn = createRandom(seed, `hotseat.zones.${seat}`).between(0, TAU);
  const inside = (value: number): number => clamp(value, CELL - size / 2, size / 2 - CELL);
  return Array.from({ length: ZONES_PER_SEAT }, (_, index) => {
    const beacon = dealt[(seat * each + (index % each)) % dealt.length];
    const { x, y } = around(beacon, turn + (index * TAU) / ZONES_PER_SEAT, zoneOffset);
    return { x: inside(x), y: inside(y) };
  });
}
