import type { Patch, Score } from '@fourship/kit/view/sound';

const STEP = 60 / 88 / 4;

const CHOIR: Patch = [174, 175.4, 349.2].map((pitch) => ({
  wave: 'triangle',
  pitch: [pitch],
  seconds: 3.6,
  attack: 1.3,
  gain: 0.085,
  wobble: [4, 0.004],
}));
const GLASS: Patch = [0, 3, 6].map((echo) => ({
  wave: 'sine',
  pitch: [698.5],
  seconds: 0.55,
  gain: 0.12 / (1 + echo * 0.6),
  delay: echo * STEP,
}));
const SWELL: Patch = [
  { wave: 'sine', pitch: [43.7], seconds: 0.9, attack: 0.05, gain: 0.42 },
  { wave: 'triangle', pitch: [87.3], seconds: 0.7, gain: 0.16 },
];
const HEART: Patch = [{ wave: 'sine', pitch: [90, 40], seconds: 0.26, gain: 0.55 }];
const SURF: Patch = [{ wave: 'noise', pitch: [12_000], seconds: 0.7, attack: 0.3, gain: 0.11, cutoff: [1200, 6000] }];
const BUBBLE: Patch = [{ wave: 'sine', pitch: [310, 349], seconds: 0.12, gain: 0.15 }];
const WHALE: Patch = [
  { wave: 'saw', pitch: [330, 352], seconds: 1.5, attack: 0.35, gain: 0.13, cutoff: [700, 1900], wobble: [5, 0.014] },
];

/** Slow water in F Lydian: a choir, struck glass and something large that sings. */
export const NEBULA_SCORE: Score = {
  stepSeconds: STEP,
  // prettier-ignore
  calm: [[0, 4, 11], [2, 6, 9], [0, 4, 11], [-1, 2, 6], [-3, 4, 7], [2, 6, 9], [4, 7, 11], [2, 7, 9]],
  // prettier-ignore
  boss: [[0, 3, 8], [-2, 2, 6], [0, 4, 8], [-1, 3, 6]],
  tracks: [
    { patch: CHOIR, from: 0, bars: '0...............', pan: -0.5 },
    { patch: CHOIR, from: 0, bars: '....1...........', pan: 0.5 },
    { patch: CHOIR, from: 0, bars: '........2.......' },
    { patch: GLASS, from: 0, bars: '2....1....3.......4....2..0.....', pan: 0.3 },
    { patch: SWELL, from: 0.1, bars: '0.........0.....' },
    { patch: HEART, from: 0.22, bars: '0.0.....0.0.....', drum: true },
    { patch: SURF, from: 0.34, bars: '..0.......0.....', drum: true, pan: -0.3 },
    { patch: BUBBLE, from: 0.46, bars: '0123210234321232', pan: -0.35 },
    { patch: HEART, from: 0.64, bars: '.....0.......0.0', drum: true },
    { patch: WHALE, from: 0.78, bars: '2.......1...........3.....2.....' },
  ],
};
