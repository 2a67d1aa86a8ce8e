import type { ScheduleRow, WaveRow } from '../../contract/index.ts';

// prettier-ignore
export const SCHEDULES: readonly ScheduleRow[] = [
  {
    id: 'mission',
    xp: 0.62,
    crowd: [[0, 54], [60, 120], [300, 340], [540, 800], [900, 1100], [960, 1100]],
    // Past the last boss's arrival both climb steeply, so that a mission always ends.
    toughness: [[0, 1], [60, 1.05], [300, 2.7], [600, 6.7], [900, 17], [990, 21], [1050, 32]],
    ferocity: [[0, 1], [300, 1.3], [600, 1.6], [900, 2.1], [990, 2.3], [1050, 3.5]],
  },
  {
    id: 'endless',
    xp: 0.62,
    crowd: [[0, 54], [60, 120], [300, 340], [540, 800], [900, 1100], [1200, 2000], [1800, 3200], [3600, 4000], [3660, 4000]],
    toughness: [[0, 1], [60, 1.05], [300, 2.7], [600, 7], [900, 14], [1200, 20]],
    ferocity: [[0, 1], [300, 1.3], [600, 1.6], [900, 2.1]],
  },
  {
    id: 'swarm',
    flood: true,
    xp: 0.15,
    crowd: [[0, 300], [60, 1800], [120, 5000], [178, 10_000], [200, 10_000]],
    toughness: [[0, 0.7], [180, 1.6]],
    ferocity: [[0, 0.5]],
  },
];

const MINUTE = 60;

/** A new threat each minute, which comes first in a formation of its own so that it is noticed. */
const THREATS: readonly (readonly [enemy: string, weight: number, debut: number])[] = [
  ['dart', 26, 10],
  ['spitter', 3, 4],
  ['splitter', 9, 6],
  ['ram', 5, 4],
  ['weaver', 1.2, 3],
  ['comet', 0, 12],
  ['bomber', 4, 6],
  ['aegis', 6, 6],
  ['orbiter', 7, 10],
  ['mender', 1.5, 4],
  ['blinker', 3.5, 6],
  ['sniper', 1.2, 4],
  ['brood', 1.2, 3],
  ['leech', 2.5, 6],
];

const threats = THREATS.map(([enemy, weight, count], index): WaveRow => {
  const wave = { id: enemy, enemy, from: (index + 1) * MINUTE, count };
  return weight > 0 ? { ...wave, weight, formation: 'pack' } : { ...wave, formation: 'line', every: 35 };
});

const elites = [
  'mote',
  'dart',
  'splitter',
  'spitter',
  'ram',
  'mote',
  'weaver',
  'aegis',
  'orbiter',
  'ram',
  'blinker',
  'spitter',
  'aegis',
  'brood',
].map((enemy, index): WaveRow => ({
  id: `elite-${index + 1}`,
  enemy,
  from: (index + 1.5) * MINUTE,
  formation: 'pack',
  elite: true,
  every: 14 * MINUTE,
}));

const bosses = ['warden', 'widow', 'eclipse'].map((enemy, index): WaveRow => ({
  id: enemy,
  enemy,
  from: (index + 1) * 5 * MINUTE,
  formation: 'pack',
  every: 15 * MINUTE,
}));

const swarm = (enemy: string, from: number, weight: number): WaveRow => ({
  id: `swarm-${enemy}`,
  enemy,
  from,
  weight,
  schedules: ['swarm'],
});

export const WAVES: readonly WaveRow[] = [
  { id: 'mote', enemy: 'mote', from: 0, weight: 100 },
  { id: 'welcome', enemy: 'mote', from: 0, formation: 'ring', count: 14, schedules: ['mission', 'endless', 'swarm'] },
  { id: 'noose', enemy: 'mote', from: 45, formation: 'ring', count: 44, every: 2 * MINUTE },
  { id: 'surge', enemy: 'mote', from: 9 * MINUTE + 20, formation: 'ring', count: 100, every: 15 * MINUTE },
  ...threats,
  ...elites,
  ...bosses,
  swarm('mote', 0, 100),
  swarm('dart', 20, 8),
  swarm('splitter', 50, 3),
  swarm('orbiter', 80, 2),
  swarm('ram', 110, 0.6),
  swarm('aegis', 140, 1),
];
