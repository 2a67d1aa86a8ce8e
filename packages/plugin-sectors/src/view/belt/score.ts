import type { Patch, Score } from '@fourship/kit/view/sound';

const STEP = 60 / 104 / 4;

const DRONE: Patch = [146.8, 73.4].map((pitch) => ({
  wave: 'triangle',
  pitch: [pitch],
  seconds: 2.8,
  attack: 0.5,
  gain: 0.16,
}));
const TWANG: Patch = [0, 3].map((echo) => ({
  wave: 'saw',
  pitch: [299, 293],
  seconds: 0.42,
  gain: echo ? 0.05 : 0.14,
  cutoff: [3200, 380],
  delay: echo * STEP,
}));
const BASS: Patch = [{ wave: 'square', pitch: [73.4], seconds: 0.26, gain: 0.36, cutoff: [800, 130] }];
const STOMP: Patch = [
  { wave: 'sine', pitch: [110, 30], seconds: 0.32, gain: 0.7 },
  { wave: 'noise', pitch: [900, 200], seconds: 0.12, gain: 0.22 },
];
const ANVIL: Patch = [1180, 1730, 2630].map((pitch) => ({ wave: 'sine', pitch: [pitch], seconds: 0.22, gain: 0.06 }));
const GRAVEL: Patch = [{ wave: 'noise', pitch: [7000, 3000], seconds: 0.07, attack: 0.02, gain: 0.13 }];
const WHISTLE: Patch = [{ wave: 'sine', pitch: [587], seconds: 0.85, attack: 0.06, gain: 0.15, wobble: [6, 0.012] }];

/** A miners' stomp in D Dorian: a twanging string, boots and an anvil. */
export const BELT_SCORE: Score = {
  stepSeconds: STEP,
  // prettier-ignore
  calm: [[0, 3, 7], [0, 3, 7], [5, 9, 12], [0, 3, 7], [3, 7, 10], [-2, 2, 5], [5, 9, 12], [-5, -2, 2]],
  // prettier-ignore
  boss: [[0, 3, 7], [0, 3, 6], [0, 3, 7], [-1, 3, 6]],
  tracks: [
    { patch: DRONE, from: 0, bars: '0...............', pan: -0.3 },
    { patch: DRONE, from: 0, bars: '2...............', pan: 0.3 },
    { patch: TWANG, from: 0, until: 0.5, bars: '0.....2...1.....0.....2.3.2.....', pan: 0.2 },
    { patch: STOMP, from: 0.08, until: 0.4, bars: '0.........0.....', drum: true },
    { patch: ANVIL, from: 0.18, bars: '....0.......0...', drum: true, pan: -0.35 },
    { patch: BASS, from: 0.26, bars: '0..0..2.0..0.21.' },
    { patch: STOMP, from: 0.4, bars: '0..0....0.0.....0..0....0.0...00', drum: true },
    { patch: TWANG, from: 0.5, bars: '0.02.21.0.03.32.', pan: 0.2 },
    { patch: GRAVEL, from: 0.6, bars: '0.000.000.000.00', drum: true, pan: 0.4 },
    { patch: WHISTLE, from: 0.78, bars: '0.2.3.......2...1.....2.0.......3.4.5.......4...3.....2.........' },
  ],
};
