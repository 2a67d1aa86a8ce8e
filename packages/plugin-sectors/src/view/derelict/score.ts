import type { Patch, Score } from '@fourship/kit/view/sound';

const STEP = 60 / 138 / 4;

const HUM: Patch = [82.4, 83.3].map((pitch) => ({
  wave: 'square',
  pitch: [pitch],
  seconds: 2.1,
  attack: 0.6,
  gain: 0.13,
  cutoff: [420, 220],
}));
const PING: Patch = [0, 3, 6].map((echo) => ({
  wave: 'sine',
  pitch: [1318],
  seconds: 0.3,
  gain: 0.11 / (1 + echo),
  delay: echo * STEP,
}));
const PULSE: Patch = [{ wave: 'saw', pitch: [82.4], seconds: 0.1, gain: 0.3, cutoff: [2200, 200] }];
const KICK: Patch = [{ wave: 'sine', pitch: [190, 42], seconds: 0.14, gain: 0.68 }];
const CLANG: Patch = [
  { wave: 'square', pitch: [317], seconds: 0.16, gain: 0.09 },
  { wave: 'square', pitch: [463], seconds: 0.2, gain: 0.07 },
  { wave: 'noise', pitch: [9000], seconds: 0.09, gain: 0.2 },
];
const RELAY: Patch = [{ wave: 'noise', pitch: [22_000], seconds: 0.018, gain: 0.16, cutoff: [40_000] }];
const BLEEP: Patch = [{ wave: 'square', pitch: [659], seconds: 0.06, gain: 0.07 }];
const KLAXON: Patch = [
  { wave: 'saw', pitch: [311, 330], seconds: 0.62, attack: 0.05, gain: 0.12, cutoff: [1400, 2600] },
];

/** Machinery that nobody switched off, in E Phrygian: a hum, a sonar, relays and a klaxon. */
export const DERELICT_SCORE: Score = {
  stepSeconds: STEP,
  // prettier-ignore
  calm: [[0, 3, 7], [0, 3, 7], [0, 3, 7], [1, 5, 8], [0, 3, 7], [0, 3, 7], [-2, 1, 5], [1, 5, 8]],
  // prettier-ignore
  boss: [[0, 1, 7], [0, 1, 6], [0, 1, 7], [3, 4, 9]],
  tracks: [
    { patch: HUM, from: 0, bars: '0...............' },
    { patch: PING, from: 0, bars: '0.......................2.......', pan: 0.45 },
    { patch: RELAY, from: 0, until: 0.5, bars: '..0....0..0..0..', drum: true, pan: -0.5 },
    { patch: PULSE, from: 0.1, until: 0.4, bars: '0..0..0..0..0.3.' },
    { patch: KICK, from: 0.2, bars: '0.....0...0.....0.....0..0..0...', drum: true },
    { patch: CLANG, from: 0.3, bars: '....0.......0...', drum: true, pan: 0.2 },
    { patch: PULSE, from: 0.4, bars: '0030003003001030' },
    { patch: RELAY, from: 0.5, bars: '0.000.0.0.000000', drum: true, pan: -0.5 },
    { patch: BLEEP, from: 0.62, bars: '3.1.4.0.2..5.3..', pan: 0.4 },
    { patch: KLAXON, from: 0.8, bars: '2.......1.......2.......3...1...', pan: -0.2 },
  ],
};
