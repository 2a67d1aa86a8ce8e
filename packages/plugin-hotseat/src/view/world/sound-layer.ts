import { TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import { controls, listen, type Layer } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { arpeggio, cue, Priority, Speaker, type Cue, type Tone } from '@fourship/kit/view/sound';
import { ambushMarked, cargoMoved, DEEDS, sortieState, type Deed } from '../../sim/state.ts';

const jingle = (notes: number[], gap: number, tone: Omit<Tone, 'pitch'>): Cue =>
  cue(Priority.pilot, 0, ...arpeggio(notes, gap, tone));

const JINGLES: Record<Deed | 'mark' | 'tick' | 'end', Cue> = {
  take: jingle([10, 17], 0.06, { wave: 'triangle', seconds: 0.12, gain: 0.3 }),
  bank: jingle([3, 7, 10, 15, 22], 0.06, { wave: 'triangle', seconds: 0.26, gain: 0.26 }),
  down: jingle([10, 6, 1, -5], 0.09, { wave: 'triangle', seconds: 0.16, gain: 0.24 }),
  ambushed: jingle([1, -5, 1, -5], 0.11, { wave: 'saw', seconds: 0.12, gain: 0.18 }),
  mark: jingle([-14, -2], 0.07, { wave: 'square', seconds: 0.06, gain: 0.15 }),
  tick: jingle([12], 0, { wave: 'sine', seconds: 0.07, gain: 0.25 }),
  end: jingle([12, 7, 19], 0.1, { wave: 'sine', seconds: 0.32, gain: 0.25 }),
};

const WARNING_SECONDS = 5;

/** The sounds of cargo, ambushes and the last seconds of a sortie. */
export default function createSoundLayer(host: Host): Layer {
  const speaker = new Speaker(host);
  let secondsLeft = Infinity;

  return speaker.layer({
    reset: () => void (secondsLeft = Infinity),
    draw({ run }) {
      const left = Math.ceil((run.state(sortieState).deadline - run.time) / TICKS_PER_SECOND);
      if (left === secondsLeft - 1 && left <= WARNING_SECONDS) {
        speaker.play(left === 0 ? JINGLES.end : JINGLES.tick);
        if (left > 0) speaker.warn(msg('Time is running out'));
      }
      secondsLeft = left;
    },
    listeners: [
      listen(cargoMoved, (log) => {
        for (let index = 0; index < log.count; index++) {
          const deed = DEEDS[log.at(index).deed];
          speaker.play(JINGLES[deed]);
          if (deed !== 'ambushed') continue;
          speaker.warn(msg('Ambushed'));
          host.get(controls).rumble(0, 0.8, 0.4);
        }
      }),
      listen(ambushMarked, () => void speaker.play(JINGLES.mark)),
    ],
  });
}
