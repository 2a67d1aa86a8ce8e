import type { Chord, Patch, Score, Track } from '@fourship/kit/view/sound';

/** The length of a sixteenth note, at 126 beats a minute. */
const STEP_SECONDS = 60 / 126 / 4;

/** Steps in a bar. */
export const BAR = 16;

// prettier-ignore
const CALM: readonly Chord[] = [
  [0, 3, 7], [0, 3, 7], [-4, 0, 3], [-2, 2, 5], [0, 3, 7], [3, 7, 10], [-7, -4, 0], [-5, -2, 2],
  [-4, 0, 3], [-2, 2, 5], [0, 3, 7], [3, 7, 10], [-4, 0, 3], [-7, -4, 0], [-5, -2, 2], [-5, -1, 2],
];
// prettier-ignore
const BOSS: readonly Chord[] = [[0, 3, 7], [1, 5, 8], [0, 3, 7], [-2, 1, 5], [0, 3, 7], [1, 5, 8], [-4, 0, 3], [-5, -1, 2]];

const PAD: Patch = [219, 221.2, 110].map((pitch) => ({
  wave: 'saw',
  pitch: [pitch],
  seconds: 2.6,
  attack: 0.7,
  gain: 0.09,
  cutoff: [1300, 400],
}));
const BASS: Patch = [
  { wave: 'saw', pitch: [55], seconds: 0.24, gain: 0.36, cutoff: [1500, 160] },
  { wave: 'sine', pitch: [55], seconds: 0.24, gain: 0.3 },
];
const KICK: Patch = [
  { wave: 'sine', pitch: [150, 34], seconds: 0.2, gain: 0.65 },
  { wave: 'noise', pitch: [6000], seconds: 0.015, gain: 0.15 },
];
const SNARE: Patch = [
  { wave: 'noise', pitch: [14_000], seconds: 0.17, gain: 0.3 },
  { wave: 'triangle', pitch: [210, 150], seconds: 0.09, gain: 0.22 },
];
const HAT: Patch = [{ wave: 'noise', pitch: [30_000], seconds: 0.045, gain: 0.14, cutoff: [40_000] }];
const PLUCK: Patch = [0, 3].map((echo) => ({
  wave: 'square',
  pitch: [440],
  seconds: 0.17,
  gain: echo ? 0.04 : 0.12,
  cutoff: [4200, 600],
  delay: echo * STEP_SECONDS,
}));
const LEAD: Patch = [438, 442].map((pitch) => ({
  wave: 'saw',
  pitch: [pitch],
  seconds: 0.6,
  attack: 0.02,
  gain: 0.085,
  cutoff: [4500, 1500],
  wobble: [5.5, 0.006],
}));

const TRACKS: readonly Track[] = [
  { patch: PAD, from: 0, bars: '0...............', pan: -0.4 },
  { patch: PAD, from: 0, bars: '1...............', pan: 0.4 },
  { patch: PAD, from: 0, bars: '2...............' },
  { patch: PLUCK, from: 0, until: 0.45, bars: '0..2..3.....2...0..2..4...3.....', pan: 0.25 },
  { patch: BASS, from: 0.06, until: 0.35, bars: '0.....0...0.....' },
  { patch: KICK, from: 0.12, until: 0.28, bars: '0.......0.......', drum: true },
  { patch: HAT, from: 0.2, bars: '..0...0...0...0.', drum: true, pan: 0.3 },
  { patch: KICK, from: 0.28, bars: '0...0...0...0...0...0...0...0..0', drum: true },
  { patch: BASS, from: 0.35, bars: '0.00.03.0.00.030' },
  { patch: PLUCK, from: 0.45, bars: '0.232.432.032.54', pan: -0.25 },
  { patch: SNARE, from: 0.55, bars: '....0.......0.......0.......0.00', drum: true },
  { patch: HAT, from: 0.7, bars: '.0.0.0.0.0.0.0.0', drum: true, pan: -0.3 },
  { patch: LEAD, from: 0.8, bars: '3.....2...1.2...3..4..5...4.3...5.....4...3.2...1..2..3.........' },
];

/** The game's own music, in A. */
export const STOCK_SCORE: Score = { stepSeconds: STEP_SECONDS, calm: CALM, boss: BOSS, tracks: TRACKS };

/** One note to play. */
export interface Note {
  readonly patch: Patch;
  readonly semitones: number;
  readonly pan: number;
}

/** The notes that start on a step. More instruments join as `threat` goes from 0 to 1, and a boss darkens the key. */
export function notesAt(step: number, threat: number, boss: boolean, score: Score = STOCK_SCORE): Note[] {
  const chords = boss ? score.boss : score.calm;
  const chord = chords[Math.floor(step / BAR) % chords.length];
  return score.tracks.flatMap(({ patch, from, until = Infinity, bars, drum, pan = 0 }) => {
    const mark = bars[step % bars.length];
    if (threat < from || threat >= until || mark === '.') return [];
    const degree = Number(mark);
    return { patch, pan, semitones: drum ? 0 : chord[degree % 3] + 12 * Math.floor(degree / 3) };
  });
}
