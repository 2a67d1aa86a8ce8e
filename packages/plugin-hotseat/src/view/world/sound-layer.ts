import { TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import { audio, controls, listen, type Layer } from '@fourship/core/view';
import { ambushMarked, cargoMoved, DEEDS, sortieState, type Deed } from '../../sim/state.ts';

interface Jingle {
  readonly wave: OscillatorType;
  /** In semitones from the A at 440 Hz. */
  readonly notes: readonly number[];
  /** Seconds between notes, and for each to die away. */
  readonly gap: number;
  readonly ring: number;
  readonly gain: number;
}

const JINGLES: Record<Deed | 'mark' | 'tick' | 'end', Jingle> = {
  take: { wave: 'triangle', notes: [10, 17], gap: 0.06, ring: 0.22, gain: 0.3 },
  bank: { wave: 'triangle', notes: [3, 7, 10, 15, 22], gap: 0.06, ring: 0.5, gain: 0.26 },
  down: { wave: 'triangle', notes: [10, 6, 1, -5], gap: 0.09, ring: 0.3, gain: 0.24 },
  ambushed: { wave: 'sawtooth', notes: [1, -5, 1, -5], gap: 0.11, ring: 0.2, gain: 0.16 },
  mark: { wave: 'square', notes: [-14, -2], gap: 0.07, ring: 0.1, gain: 0.1 },
  tick: { wave: 'sine', notes: [12], gap: 0, ring: 0.12, gain: 0.25 },
  end: { wave: 'sine', notes: [12, 7, 19], gap: 0.1, ring: 0.6, gain: 0.25 },
};

const WARNING_SECONDS = 5;

/** The sounds of cargo, ambushes and the last seconds of a sortie. */
export default function createSoundLayer(host: Host): Layer {
  const sounding = new Set<OscillatorNode>();
  let secondsLeft = Infinity;

  function play({ wave, notes, gap, ring, gain }: Jingle): void {
    const { output } = host.get(audio);
    if (!output) return;
    const { context, effects } = output;
    notes.forEach((note, index) => {
      const start = context.currentTime + index * gap;
      const voice = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (note / 12) });
      const envelope = new GainNode(context, { gain });
      envelope.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + ring);
      voice.connect(envelope).connect(effects);
      voice.onended = () => sounding.delete(voice);
      voice.start(start);
      voice.stop(start + ring);
      sounding.add(voice);
    });
  }

  function silence(): void {
    for (const voice of sounding) voice.disconnect();
    secondsLeft = Infinity;
  }

  return {
    reset: silence,
    hide: silence,
    draw({ run }) {
      const left = Math.ceil((run.state(sortieState).deadline - run.time) / TICKS_PER_SECOND);
      if (left === secondsLeft - 1 && left <= WARNING_SECONDS) play(left === 0 ? JINGLES.end : JINGLES.tick);
      secondsLeft = left;
    },
    listeners: [
      listen(cargoMoved, (log) => {
        for (let index = 0; index < log.count; index++) {
          const deed = DEEDS[log.at(index).deed];
          play(JINGLES[deed]);
          if (deed === 'ambushed') host.get(controls).rumble(0, 0.8, 0.4);
        }
      }),
      listen(ambushMarked, () => play(JINGLES.mark)),
    ],
  };
}
