import type { Page } from '@playwright/test';
import type { fakePads } from '../support/pads.ts';

/** What a tour goes round with. Pad 0 is plugged in. */
export interface Guide {
  page: Page;
  pads: Awaited<ReturnType<typeof fakePads>>;
  /** Waits for this screen, or for none, and inspects it. `view` tells one state of it from another. */
  look(screen: string | null, view?: string): Promise<void>;
  /** Presses a button of the title, in whichever group it is. */
  enter(name: string): Promise<void>;
  /** Presses a button of the top screen. */
  press(name: string | RegExp): Promise<void>;
}

/** A way through some screens, for the sweep. */
export interface Tour {
  name: string;
  /** The id of each screen that it looks at. */
  screens: string[];
  go(guide: Guide): Promise<void>;
}
