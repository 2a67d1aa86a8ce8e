import { defineSlot, type Host, type Lazy, type Run, type Slot } from '@fourship/core/sim';
import type { ComponentType } from 'preact';

/** What a part of the results is given. */
export interface ResultsPanelProps {
  readonly host: Host;
  /** It has been won or lost. */
  readonly run: Run;
  /** In the `pilot` area, whose card it is in. */
  readonly slot?: number;
}

/** A part of the results screen. */
export interface ResultsPanel {
  readonly id: string;
  /**
   * - `heading` is beside the heading, where the figure `score` is.
   * - `facts` is the line under the heading, for a `<span>` of a few words.
   * - `tiles` is a row under the buttons, for a `<section class="card">` with an `<h2>` and up to six short lines.
   * - `pilot` is in each pilot's card, before its tables if its `order` is negative.
   * - `body`, the default, is under the tiles, and as wide as the screen.
   */
  readonly area?: 'heading' | 'facts' | 'tiles' | 'pilot' | 'body';
  /** Lower comes first. The game's own facts and pilots' cards have 0. */
  readonly order: number;
  /** Whether this run wants it. Every run does, when left out. */
  readonly when?: (run: Run) => boolean;
  readonly load: Lazy<ComponentType<ResultsPanelProps>>;
}

/** Everything that the results show of a run. */
export const resultsPanels: Slot<ResultsPanel> = defineSlot('view.results-panels');
