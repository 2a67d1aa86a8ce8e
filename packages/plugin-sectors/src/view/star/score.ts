import type { Patch, Score } from '@fourship/kit/view/sound';

const STEP = 60 / 150 / 4;

const ORGAN: Patch = [130.8, 261.6, 392.4, 523.3].map((pitch, rank) => ({
  wave: 'sine',
  pitch: [pitch],
  seconds: 2,
  attack: 0.25,
  gain: 0.1 / (1 + rank * 0.5),
}));
const TICK: Patch = [{ wave: 'triangle', pitch: [2100, 1500], seconds: 0.03, gain: 0.14 }];
const FIGURE: Patch = [{ wave: 'triangle', pitch: [523.3], seconds: 0.17, gain: 0.13 }];
const PEDAL: Patch = [65.4, 32.7].map((pitch) => ({
  wave: 'saw',
  pitch: [pitch],
  seconds: 0.34,
  gain: 0.24,
  cutoff: [700, 180],
}));
const TIMPANI: Patch = [
  { wave: 'sine', pitch: [98, 62], seconds: 0.45, gain: 0.6 },
  { wave: 'noise', pitch: [500], seconds: 0.1, gain: 0.15 },
];
const FALL: Patch = [{ wave: 'saw', pitch: [1046, 131], seconds: 3, attack: 0.8, gain: 0.1, cutoff: [2400, 400] }];
const SNARE: Patch = [{ wave: 'noise', pitch: [11_000], seconds: 0.08, gain: 0.2 }];
const BRASS: Patch = [260.5, 262.7].map((pitch) => ({
  wave: 'saw',
  pitch: [pitch],
  seconds: 0.8,
  attack: 0.09,
  gain: 0.11,
  cutoff: [900, 3000],
}));

/** A clock running out, in C minor: an organ over a bass that only ever falls. */
export const STAR_SCORE: Score = {
  stepSeconds: STEP,
  // prettier-ignore
  calm: [[0, 3, 7], [-1, 2, 7], [-2, 3, 7], [-3, 0, 5], [-4, 0, 3], [-5, 0, 3], [-6, 0, 2], [-5, -1, 2]],
  // prettier-ignore
  boss: [[0, 3, 7], [-4, -1, 3], [0, 3, 7], [-6, -3, 1]],
  tracks: [
    { patch: ORGAN, from: 0, bars: '0...............' },
    { patch: ORGAN, from: 0, bars: '1...............', pan: -0.4 },
    { patch: ORGAN, from: 0, bars: '2...............', pan: 0.4 },
    { patch: TICK, from: 0, bars: '0...0...0...0...', drum: true, pan: 0.3 },
    { patch: FIGURE, from: 0.08, until: 0.42, bars: '2.1.0.1.2.1.0.1.', pan: -0.25 },
    { patch: FALL, from: 0.16, bars: `0${'.'.repeat(63)}`, drum: true },
    { patch: TIMPANI, from: 0.24, bars: '0.....0.....0...', drum: true },
    { patch: PEDAL, from: 0.32, bars: '0..0..0..0..0.0.' },
    { patch: FIGURE, from: 0.42, bars: '3210321043214321', pan: -0.25 },
    { patch: SNARE, from: 0.6, bars: '....0..0....0.00', drum: true },
    { patch: BRASS, from: 0.78, bars: '2.....3.....4...3...........2...' },
  ],
};
