import type { AudioOutput } from '@fourship/core/view';
import type { Cue } from '../../view/sound/cue.ts';
import { synthesize } from '../../view/sound/synth.ts';

/** A sound that was started. */
export interface Sounding {
  readonly bus: 'effects' | 'music';
  readonly samples: Float32Array;
  readonly gain: number;
  /** From −1, left, to 1, right. */
  readonly pan: number;
  /** It was cut short. */
  stopped: boolean;
}

/** An audio output that plays nothing and notes everything. */
export interface ListeningOutput {
  readonly output: AudioOutput;
  /** In the order in which they were started. */
  readonly heard: readonly Sounding[];
  readonly soundingsOf: (cue: Cue) => Sounding[];
}

/** Any node of the graph. Node has no Web Audio, so this is as much of it as the kit's voices use. */
class ListeningNode {
  readonly gain = { value: 1 };
  readonly pan = { value: 0 };
  readonly playbackRate = { value: 1 };
  next: ListeningNode | undefined;

  connect(next: ListeningNode): ListeningNode {
    return (this.next = next);
  }

  disconnect(): void {
    this.next = undefined;
  }

  /** From this node to its bus. */
  route(): ListeningNode[] {
    return [this, ...(this.next?.route() ?? [])];
  }
}

function createBuffer(
  _channels: number,
  length: number,
  rate: number,
): { duration: number; getChannelData(): Float32Array } {
  const samples = new Float32Array(length);
  return { duration: length / rate, getChannelData: () => samples };
}

/** Makes an output that tells what is played, where and on which bus. */
export function createListeningOutput(): ListeningOutput {
  const heard: Sounding[] = [];
  const [effects, music] = [new ListeningNode(), new ListeningNode()];

  class Source extends ListeningNode {
    buffer = createBuffer(1, 0, 1);
    private sounding: Sounding | undefined;

    start(): void {
      const route = this.route();
      this.sounding = {
        bus: route.includes(music) ? 'music' : 'effects',
        samples: this.buffer.getChannelData(),
        gain: route.reduce((product, { gain }) => product * gain.value, 1),
        pan: route.reduce((sum, { pan }) => sum + pan.value, 0),
        stopped: false,
      };
      heard.push(this.sounding);
    }

    stop(): void {
      if (this.sounding) this.sounding.stopped = true;
    }
  }

  const context = {
    currentTime: 0,
    createBuffer,
    createBufferSource: () => new Source(),
    createGain: () => new ListeningNode(),
    createStereoPanner: () => new ListeningNode(),
  };
  return {
    output: { context, effects, music } as unknown as AudioOutput,
    heard,
    soundingsOf({ patch }) {
      const wanted = synthesize(patch);
      return heard.filter(
        ({ samples }) => samples.length === wanted.length && samples.every((value, at) => value === wanted[at]),
      );
    },
  };
}
