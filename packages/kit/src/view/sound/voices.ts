import type { AudioOutput } from '@fourship/core/view';
import { SAMPLE_RATE, synthesize, type Patch } from './synth.ts';

/** How one sounding of a patch differs from the patch. */
export interface Delivery {
  readonly gain?: number;
  /** From −1, left, to 1, right. */
  readonly pan?: number;
  readonly semitones?: number;
  /** On the audio context's clock. At once, when left out. */
  readonly at?: number;
}

interface Voice {
  readonly source: AudioBufferSourceNode;
  readonly ends: number;
  readonly priority: number;
}

/** A sound's way to its bus. Nodes are slow to make, so one that has fallen silent is used again. */
interface Channel {
  readonly volume: GainNode;
  readonly panner: StereoPannerNode;
}

/** The speakers lag the game a little, so a sound may keep its channel for a moment after its voice is free. */
const CHANNELS_PER_VOICE = 2;

/** Plays patches on one bus, never more than `limit` at once. It keeps time by what it is told, not by a clock. */
export class Voices {
  private readonly buffers = new Map<Patch, AudioBuffer>();
  private readonly bus: 'effects' | 'music';
  private readonly limit: number;
  private readonly silent: Channel[] = [];
  /** Those that the browser has not finished with, oldest first. */
  private readonly sounding = new Map<AudioBufferSourceNode, Channel>();
  private playing: Voice[] = [];

  constructor(bus: 'effects' | 'music', limit: number) {
    this.bus = bus;
    this.limit = limit;
  }

  /** When every voice is busy, the oldest of the lowest priority gives way, if that is lower than this one's. */
  play(output: AudioOutput, patch: Patch, now: number, priority: number, delivery: Delivery): void {
    this.playing = this.playing.filter(({ ends }) => ends > now);
    if (this.playing.length >= this.limit) {
      const least = this.playing.reduce((a, b) => (b.priority < a.priority ? b : a));
      if (least.priority >= priority) return;
      least.source.stop();
      this.playing.splice(this.playing.indexOf(least), 1);
    }
    const { context } = output;
    const { gain = 1, pan = 0, semitones = 0, at = 0 } = delivery;
    const buffer = this.bufferOf(context, patch);
    const rate = 2 ** (semitones / 12);
    const source = context.createBufferSource();
    const channel = this.takeChannel(output);
    source.buffer = buffer;
    source.playbackRate.value = rate;
    channel.volume.gain.value = gain;
    channel.panner.pan.value = pan;
    source.connect(channel.volume);
    this.sounding.set(source, channel);
    source.onended = () => this.release(source);
    source.start(at);
    this.playing.push({ source, priority, ends: now + buffer.duration / rate });
  }

  /** Cuts every sound short, those not yet begun included. */
  silence(): void {
    for (const { source } of this.playing) source.stop();
    this.playing = [];
  }

  /** In a fast replay, sounds begin sooner than they end. Left to pile up, they would choke the browser's mixer. */
  private takeChannel(output: AudioOutput): Channel {
    if (this.sounding.size >= this.limit * CHANNELS_PER_VOICE) {
      const [oldest] = this.sounding.keys();
      oldest.stop();
      oldest.disconnect();
      this.release(oldest);
    }
    return this.silent.pop() ?? this.openChannel(output);
  }

  private release(source: AudioBufferSourceNode): void {
    const channel = this.sounding.get(source);
    if (channel) this.silent.push(channel);
    this.sounding.delete(source);
  }

  private openChannel(output: AudioOutput): Channel {
    const [volume, panner] = [output.context.createGain(), output.context.createStereoPanner()];
    volume.connect(panner).connect(output[this.bus]);
    return { volume, panner };
  }

  private bufferOf(context: AudioContext, patch: Patch): AudioBuffer {
    let buffer = this.buffers.get(patch);
    if (!buffer) {
      const samples = synthesize(patch);
      buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(patch, buffer);
    }
    return buffer;
  }
}
