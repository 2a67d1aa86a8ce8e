import { createRandom, TAU } from '@fourship/core/sim';

/** Samples a second. Browsers resample it to the device's rate. */
export const SAMPLE_RATE = 32_000;

/** One oscillator with a pitch slide, a low-pass sweep and an envelope. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'saw' | 'square' | 'noise';
  /** Hertz at the start and the end. For noise, how often it takes a new value. */
  readonly pitch: readonly [number, number?];
  readonly seconds: number;
  readonly gain: number;
  /** Seconds of silence first. */
  readonly delay?: number;
  /** Seconds to reach full volume. */
  readonly attack?: number;
  /** The filter's corner at the start and the end, in hertz. */
  readonly cutoff?: readonly [number, number?];
  /** Vibrato, as its rate in hertz and its share of the pitch. */
  readonly wobble?: readonly [number, number];
}

/** Tones that sound together. */
export type Patch = readonly Tone[];

const WAVES = {
  sine: (phase: number) => Math.sin(phase * TAU),
  triangle: (phase: number) => 4 * Math.abs(phase - 0.5) - 1,
  saw: (phase: number) => 2 * phase - 1,
  square: (phase: number) => (phase < 0.5 ? 0.7 : -0.7),
};

/** Renders a patch to samples from −1 to 1. The same patch always gives the same samples. */
export function synthesize(patch: Patch): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...patch.map((tone) => (tone.delay ?? 0) + tone.seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const tone of patch) addTone(samples, tone);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.tanh(samples[index]);
  return samples;
}

function addTone(samples: Float32Array, tone: Tone): void {
  const { wave, gain, delay = 0, attack = 0.003, wobble = [0, 0] } = tone;
  const random = createRandom(1, 'noise');
  const length = Math.floor(tone.seconds * SAMPLE_RATE);
  const offset = Math.floor(delay * SAMPLE_RATE);
  const slideOf = ([from, to = from]: readonly [number, number?]): number => (to / from) ** (1 / length);
  const filter = tone.cutoff ?? [9000];
  const [pitchSlide, cutoffSlide] = [slideOf(tone.pitch), slideOf(filter)];
  const shape = wave === 'noise' ? undefined : WAVES[wave];
  let [pitch, cutoff, phase, noise, low, lower] = [tone.pitch[0], filter[0], 0, 0, 0, 0];
  for (let index = 0; index < length; index++) {
    const time = index / SAMPLE_RATE;
    phase += (pitch / SAMPLE_RATE) * (wobble[1] ? 1 + wobble[1] * Math.sin(time * wobble[0] * TAU) : 1);
    if (phase >= 1) {
      noise = random.between(-1, 1);
      phase %= 1;
    }
    const share = (cutoff * TAU) / (cutoff * TAU + SAMPLE_RATE);
    low += ((shape ? shape(phase) : noise) - low) * share;
    lower += (low - lower) * share;
    const left = 1 - index / length;
    samples[offset + index] += lower * gain * Math.min(1, time / attack) * left * left;
    pitch *= pitchSlide;
    cutoff *= cutoffSlide;
  }
}

/** The pitch of a note, in semitones from the A at 440 Hz. */
function note(semitones: number): number {
  return 440 * 2 ** (semitones / 12);
}

/** The same tone on several notes, one after another. */
export function arpeggio(notes: readonly number[], gap: number, tone: Omit<Tone, 'pitch'>): Patch {
  return notes.map((semitones, index) => ({
    ...tone,
    pitch: [note(semitones)],
    delay: (tone.delay ?? 0) + index * gap,
  }));
}
