import type { WaveRow } from '@fourship/plugin-survival/contract';

const MINUTE = 60;

/** Who comes in one sector. How many, and how tough, is up to the run's schedule. */
interface Cast {
  /** The bulk of the crowd. */
  readonly crowd: string;
  /** A new one each minute, with its weight against the crowd's 100 and the size of the pack that it first comes in. */
  readonly threats: readonly (readonly [enemy: string, weight: number, debut: number])[];
  /** At minutes 5, 10 and 15. */
  readonly bosses: readonly [string, string, string];
}

// prettier-ignore
const CASTS: Readonly<Record<string, Cast>> = {
  belt: {
    crowd: 'grit',
    threats: [['pillbug', 14, 8], ['slinger', 2, 3], ['geode', 3, 4], ['dart', 14, 10], ['ram', 3, 4], ['splitter', 8, 6], ['bomber', 4, 6], ['aegis', 4, 6], ['mender', 1.5, 4], ['orbiter', 6, 10], ['brood', 1.2, 3], ['sniper', 1.2, 4]],
    bosses: ['crusher', 'widow', 'motherlode'],
  },
  derelict: {
    crowd: 'rivet',
    threats: [['breacher', 8, 5], ['sentry', 2.5, 3], ['welder', 2.5, 4], ['dart', 20, 10], ['aegis', 7, 6], ['bomber', 4, 6], ['weaver', 1.2, 3], ['ram', 5, 4], ['mender', 1.5, 4], ['splitter', 8, 6], ['sniper', 1.2, 4], ['leech', 2.5, 6]],
    bosses: ['overseer', 'widow', 'dreadnought'],
  },
  nebula: {
    crowd: 'krill',
    threats: [['medusa', 9, 5], ['angler', 5, 4], ['eel', 1.5, 3], ['dart', 20, 10], ['orbiter', 7, 10], ['splitter', 9, 6], ['weaver', 1.2, 3], ['spitter', 3, 4], ['mender', 1.5, 4], ['blinker', 3.5, 6], ['brood', 1.2, 3], ['leech', 2.5, 6]],
    bosses: ['leviathan', 'widow', 'typhoon'],
  },
  star: {
    crowd: 'cinder',
    threats: [['dwarf', 6, 5], ['prism', 1.5, 3], ['graviton', 1.5, 3], ['dart', 20, 10], ['spitter', 3, 4], ['orbiter', 8, 10], ['ram', 5, 4], ['aegis', 6, 6], ['bomber', 4, 6], ['mender', 1.5, 4], ['blinker', 3.5, 6], ['splitter', 8, 6]],
    bosses: ['pulsar', 'widow', 'phoenix'],
  },
};

function wavesOf({ crowd, threats, bosses }: Cast): WaveRow[] {
  const kinds = [crowd, ...threats.map(([enemy]) => enemy)];
  return [
    { id: crowd, enemy: crowd, from: 0, weight: 100 },
    { id: 'welcome', enemy: crowd, from: 0, formation: 'ring', count: 14 },
    { id: 'noose', enemy: crowd, from: 45, formation: 'ring', count: 44, every: 2 * MINUTE },
    { id: 'surge', enemy: crowd, from: 9 * MINUTE + 20, formation: 'ring', count: 100, every: 15 * MINUTE },
    ...threats.map(([enemy, weight, count], at): WaveRow => ({
      id: enemy,
      enemy,
      from: (at + 1) * MINUTE,
      weight,
      formation: 'pack',
      count,
    })),
    // One a minute, each of a kind that the crew has met.
    ...kinds.slice(0, 7).map((enemy, at): WaveRow => ({
      id: `elite-${at + 1}`,
      enemy,
      from: (at + 1.5) * MINUTE,
      formation: 'pack',
      elite: true,
      every: 7 * MINUTE,
    })),
    ...bosses.map((enemy, at): WaveRow => ({
      id: enemy,
      enemy,
      from: (at + 1) * 5 * MINUTE,
      formation: 'pack',
      every: 15 * MINUTE,
    })),
  ];
}

/** Each sector's own waves, for missions and endless runs. */
export const WAVES: readonly WaveRow[] = Object.entries(CASTS).flatMap(([sector, cast]) =>
  wavesOf(cast).map((wave) => ({ ...wave, id: `${sector}-${wave.id}`, sector })),
);
