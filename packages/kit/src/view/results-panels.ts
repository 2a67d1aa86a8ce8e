import { defineSlot, type Host, type Lazy, type Run, type Slot } from '@fourship/core/sim';
import type { ComponentType } from 'preact';

/** What a part of the results is given. */
export interface ResultsPanelProps {
  readonly host: Host;
  /** It has been won or lost. */
  readonly run: Run;
}

/** A part of the results screen. */
export interface ResultsPanel {
  readonly id: string;
  /** `facts` is the line under the heading, for a `<span>` of a few words. `body`, the default, is under the buttons. */
  readonly area?: 'facts' | 'body';
  /** Lower comes first. The game's own facts and pilots' cards have 0. */
  readonly order: number;
  /** Whether this run wants it. Every run does, when left out. */
  readonly when?: (run: Run) => boolean;
  readonly load: Lazy<ComponentType<ResultsPanelProps>>;
}

/** Everything that the results show of a run. */
export const resultsPanels: Slot<ResultsPanel> = defineSlot('view.results-panels');
