import type { AudioOutput } from '@fourship/core/view';
import { Voices, type Score } from '@fourship/kit/view/sound';
import { BAR, notesAt, STOCK_SCORE } from './score.ts';

/** Notes are handed to the browser this far ahead, so that a slow frame does not make one late. */
const LOOKAHEAD_SECONDS = 0.15;

/** Plays the score, following the threat from bar to bar. It moves only when told that time has passed. */
export class Music {
  private readonly voices = new Voices('music', 28);
  private score = STOCK_SCORE;
  private time = 0;
  private step = 0;
  private threat = 0;
  private boss = false;
  /** The audio clock's reading at the start of the score. */
  private origin = -Infinity;

  /** Goes to the start of a score. */
  cue(score: Score = STOCK_SCORE): void {
    this.stop();
    this.score = score;
  }

  stop(): void {
    this.voices.silence();
    this.time = this.step = this.threat = 0;
  }

  /** `measure` gives the threat from 0 to 1, where 1 or more means a boss. It is asked once a bar. */
  advance(output: AudioOutput | undefined, seconds: number, measure: () => number): void {
    if (seconds === 0) return;
    const { stepSeconds } = this.score;
    this.time += seconds;
    for (; this.step * stepSeconds < this.time + LOOKAHEAD_SECONDS; this.step++) {
      if (this.step % BAR === 0) this.follow(measure());
      const due = this.step * stepSeconds;
      if (output && due > this.time - stepSeconds) this.playStep(output, due);
    }
  }

  private follow(threat: number): void {
    this.boss = threat >= 1;
    // It builds at once and winds down over several bars, so a cleared screen does not drop the beat.
    this.threat = Math.max(threat, this.threat - 0.06);
  }

  private playStep(output: AudioOutput, due: number): void {
    const origin = output.context.currentTime - this.time;
    // After a pause the two clocks have parted.
    if (Math.abs(origin - this.origin) > LOOKAHEAD_SECONDS) this.origin = origin;
    const at = Math.max(0, this.origin + due);
    for (const { patch, semitones, pan } of notesAt(this.step, this.threat, this.boss, this.score)) {
      this.voices.play(output, patch, due, 0, { semitones, pan, at });
    }
  }
}
