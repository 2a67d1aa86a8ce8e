import {
  clamp,
  createRandom,
  sight,
  type EventType,
  type Host,
  type Point,
  type Random,
  type Run,
} from '@fourship/core/sim';
import { audio, listen, stage, type Audio, type Layer, type Listener, type Stage } from '@fourship/core/view';
import { Priority, type Cue } from './cue.ts';
import { Voices } from './voices.ts';
import { showWarning, type Warning } from './warnings.ts';

/** The most sound effects at once. */
const MAX_VOICES = 20;

/** Sounds fade out over this many units past the edge of the view. */
const EARSHOT = 500;

/** Places sound effects in the stereo field, and thins out those that come too fast. Return `speaker.layer(…)`. */
export class Speaker {
  /** Seconds since the last reset. */
  time = 0;
  /** Its layer is hidden, or is only behind the title. */
  muted = true;
  private readonly voices = new Voices('effects', MAX_VOICES);
  private readonly sounded = new Map<Cue, number>();
  private random: Random = createRandom(0, 'sound');
  private readonly audio: Audio;
  private readonly stage: Stage;
  private readonly show: (warning: Warning) => void;

  constructor(host: Host) {
    this.audio = host.get(audio);
    this.stage = host.get(stage);
    this.show = host.get(showWarning);
  }

  /** The layer that keeps this speaker's time, and cuts its sounds short when the picture jumps or is hidden. */
  layer(inner: Layer): Layer {
    return {
      listeners: inner.listeners,
      reset: (moment) => {
        this.restart(moment.backdrop);
        inner.reset?.(moment);
      },
      draw: (moment) => {
        this.time += moment.seconds;
        inner.draw?.(moment);
      },
      hide: () => {
        this.restart(true);
        inner.hide?.();
      },
    };
  }

  /** Answers each event of a type that happens in sight: with a cue from that place, or as a function decides. */
  on<E extends Point>(type: EventType<E>, answer: Cue | ((event: Readonly<E>, run: Run) => unknown)): Listener {
    return listen(type, (log, run) => {
      const seen = run.get(sight);
      for (let index = 0; !this.muted && index < log.count; index++) {
        const event = log.at(index);
        if (!seen.sees(event.x, event.y)) continue;
        if (typeof answer === 'function') answer(event, run);
        else this.play(answer, event);
      }
    });
  }

  /** Sounds a cue from a place, or from all round. What befalls a pilot is heard however far off. Says if it did. */
  play(cue: Cue, from?: Readonly<Point>, semitones?: number, gain = 1): boolean {
    if (this.muted || this.time - (this.sounded.get(cue) ?? -Infinity) < cue.gap) return false;
    const { output } = this.audio;
    const { pose, view } = this.stage;
    const { x, y } = from ?? pose;
    const halfWidth = view.width / pose.zoom / 2;
    const nearness = Math.max(cue.priority === Priority.pilot ? 0.35 : 0, 1 - this.beyondView(x, y) / EARSHOT);
    if (!output || nearness <= 0) return false;
    this.sounded.set(cue, this.time);
    this.voices.play(output, cue.patch, this.time, cue.priority, {
      gain: gain * nearness,
      pan: clamp((x - pose.x) / halfWidth, -1, 1) * 0.8,
      // No two of the common sounds are quite alike.
      semitones: semitones ?? (cue.priority <= Priority.action ? this.random.between(-1.2, 1.2) : 0),
    });
    return true;
  }

  /** Says in words what a sound warns of, for a player who has asked to see that. Mark them with `msg`. */
  warn(words: string, from?: Readonly<Point>): void {
    if (this.muted) return;
    this.show({ words, from: from && this.beyondView(from.x, from.y) > 0 ? { x: from.x, y: from.y } : undefined });
  }

  /** The same for something that the picture shows plainly, and so only when it is out of view and within earshot. */
  warnIfUnseen(words: string, from: Readonly<Point>): void {
    const beyond = this.beyondView(from.x, from.y);
    if (beyond > 0 && beyond < EARSHOT) this.warn(words, from);
  }

  private beyondView(x: number, y: number): number {
    const { pose, view } = this.stage;
    const span = pose.zoom * 2;
    return Math.max(0, Math.abs(x - pose.x) - view.width / span, Math.abs(y - pose.y) - view.height / span);
  }

  private restart(muted: boolean): void {
    this.muted = muted;
    this.voices.silence();
    this.sounded.clear();
    this.random = createRandom(0, 'sound');
    this.time = 0;
  }
}
