import type { Host } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { pilotName } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';

/** A piece of the HUD. It lives until the run, its crew or the palette changes. */
export interface Part {
  readonly element: HTMLElement;
  /** Called every drawn frame. It writes to the page only what has changed. */
  draw(moment: Moment): void;
}

/** Who the HUD is built for. */
export interface Crew {
  readonly host: Host;
  /** The pilots in the run by slot, but with this screen's first pilot in front. */
  readonly slots: readonly number[];
}

/** Parts that are shown and drawn together. */
export function group(className: string, parts: readonly Part[]): Part {
  return {
    element: element('div', className, ...parts.map((part) => part.element)),
    draw(moment) {
      for (const part of parts) part.draw(moment);
    },
  };
}

/** A part that is drawn only this often while the game moves. Each change costs the browser a layout or a paint. */
export function atMost(perSecond: number, part: Part): Part {
  let waited = Infinity;
  return {
    element: part.element,
    draw(moment) {
      waited += moment.seconds;
      // Half a frame's grace, so that an uneven clock does not put it off for a whole one.
      if (moment.seconds > 0 && waited + moment.seconds / 2 < 1 / perSecond) return;
      waited = 0;
      part.draw(moment);
    },
  };
}

/** The stylesheet's class that gives everything inside it a pilot's colour. */
export function colourClass(slot: number): string {
  return `p${slot + 1}`;
}

/** A chip with a pilot's label. */
export function tag(slot: number): HTMLElement {
  return element('span', 'hud-tag', pilotName(slot));
}

/** The same as a list to spread among an element's children, and empty for a lone pilot. */
export function tagInCoop({ slots }: Crew, slot: number): HTMLElement[] {
  return slots.length > 1 ? [tag(slot)] : [];
}
