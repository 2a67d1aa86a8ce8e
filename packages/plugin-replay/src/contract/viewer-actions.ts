import { defineSlot, type Host, type Lazy, type Outcome, type Slot } from '@fourship/core/sim';
import type { FigureValues, Headline } from '@fourship/kit/sim';
import type { Bookmark, Clip } from './replays.ts';

/** What the game says of a run as it stands. */
export interface RunResults {
  readonly headline?: Headline;
  readonly figures: FigureValues;
  /** By roster slot. */
  readonly pilots: readonly FigureValues[];
}

/** Where a replay ends up when it is flown. */
export interface ReplayEnding extends RunResults {
  readonly time: number;
  readonly outcome: Outcome;
  /** Flying it gave what was recorded. */
  readonly verified: boolean;
}

/** The replay in the viewer, at the moment on show. */
export interface Watching extends Clip {
  /** It has only inputs, and no setup or hashes of its own. */
  readonly classic: boolean;
  /** Where the replay begins, which may be after its run did. */
  readonly start: Bookmark;
  /** The roster slot that is being followed. */
  readonly following?: number;
  /** Flies the replay to its end in the background, even once the viewer has closed. */
  ending(): Promise<ReplayEnding>;
}

/** A button in the viewer's bar. Pressing it pauses the replay. */
export interface ViewerAction {
  readonly label: string;
  /** Lower comes first. */
  readonly order: number;
  readonly testId?: string;
  /** What it throws is shown as a notice. */
  readonly load: Lazy<(host: Host, watching: Watching) => void | Promise<void>>;
}

/** Other plugins' buttons in the viewer. */
export const viewerActions: Slot<ViewerAction> = defineSlot('replay.viewer-actions');
