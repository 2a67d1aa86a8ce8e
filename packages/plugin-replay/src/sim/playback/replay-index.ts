import type { Bookmark, ReplayEnding } from '../../contract/index.ts';
import type { Replay } from '../replay.ts';
import type { Mismatch } from '../verifier.ts';
import type { IndexNews, Naming } from './indexer.ts';
import type { Mark } from './marks.ts';

/** All that an indexer has said of a replay so far. */
export class ReplayIndex {
  /** The game time that it covers. */
  time: number;
  mismatch: Mismatch | undefined;
  marks: readonly Mark[] = [];
  ending: ReplayEnding | undefined;
  /** In order. */
  readonly keyframes: Bookmark[] = [];

  private readonly namesAtStart: Replay['names'];
  private namings: readonly Naming[] = [];

  constructor({ start, names }: Replay) {
    this.time = start.time;
    this.namesAtStart = names;
  }

  get done(): boolean {
    return this.ending !== undefined;
  }

  /** A pass may be begun again, and then says nothing new until it has caught up. */
  hear({ time, mismatch, keyframes, marks, namings, ending }: IndexNews): void {
    if (time < this.time) return;
    const last = this.keyframes.at(-1)?.time ?? -1;
    for (const keyframe of keyframes) if (keyframe.time > last) this.keyframes.push(keyframe);
    Object.assign(this, { time, mismatch, marks, namings, ending });
  }

  /** Who flies a slot at a tick that it covers. */
  nameAt(slot: number, tick: number): string | undefined {
    const naming = this.namings.filter((since) => since.slot === slot && since.tick <= tick).at(-1);
    return (naming ? naming.name : this.namesAtStart.at(slot)) ?? undefined;
  }
}
