import type { Direction } from '../input/pad-poller.ts';
import { nearestBox, type Box } from './nearest-box.ts';

/** One control, as the arrows see it. */
export interface Stop {
  readonly box: Box;
  /** It keeps left and right for itself, as a slider or a text field does. */
  readonly keepsSideways?: boolean;
  /** The fieldset that it is in. */
  readonly group?: object;
  /** The row of pages that it is in. */
  readonly nav?: object;
  /** It is the tab of the page that is showing. */
  readonly isOpenPage?: boolean;
}

/** Where each arrow leads from one stop, as an index. */
export type Moves = Partial<Record<Direction, number>>;

/** Groups of fields may stand side by side, so up and down read through them in order, and out at their ends. */
function nextField(stops: readonly Stop[], from: number, direction: Direction): number | undefined {
  if (direction !== 'up' && direction !== 'down') return undefined;
  const index = from + (direction === 'down' ? 1 : -1);
  const { box, group, keepsSideways } = stops[from];
  if (!(index in stops)) return undefined;
  // A field above the groups leads to the first of them, wherever it stands.
  if (!group) return keepsSideways && direction === 'down' && stops[index].group ? index : undefined;
  const besideIt = stops[index].group === group && nearestBox(box, [stops[index].box], direction) < 0;
  return besideIt ? undefined : index;
}

/** Left and right keep to a row of pages, though controls that have scrolled out of sight may lie nearer. */
function nextPage(stops: readonly Stop[], from: number, direction: Direction): number | undefined {
  if (direction !== 'left' && direction !== 'right') return undefined;
  const index = from + (direction === 'right' ? 1 : -1);
  return stops[from].nav && index in stops && stops[index].nav === stops[from].nav ? index : undefined;
}

/** A move into a row of pages lands on the open one, so that a press there does not turn the page by surprise. */
function landing(stops: readonly Stop[], from: number, to: number): number {
  const { nav } = stops[to];
  const open = nav && nav !== stops[from].nav ? stops.findIndex((stop) => stop.nav === nav && stop.isOpenPage) : -1;
  return open < 0 ? to : open;
}

function movesByPosition(stops: readonly Stop[], from: number): Moves {
  const { box, keepsSideways } = stops[from];
  const boxes = stops.map((stop) => stop.box);
  const directions: Direction[] = keepsSideways ? ['up', 'down'] : ['up', 'down', 'left', 'right'];
  const moves: Moves = {};
  for (const direction of directions) {
    const ahead =
      nextField(stops, from, direction) ?? nextPage(stops, from, direction) ?? nearestBox(box, boxes, direction);
    const to = ahead >= 0 ? ahead : nearestBox(box, boxes, direction, true);
    if (to >= 0) moves[direction] = direction === 'up' || direction === 'down' ? landing(stops, from, to) : to;
  }
  return moves;
}

function leadsTo(plan: readonly Moves[], from: number, to: number): boolean {
  const seen = new Set([from]);
  for (const index of seen) {
    if (index === to) return true;
    for (const next of Object.values(plan[index])) seen.add(next);
  }
  return false;
}

/**
 * Where the arrows lead from each stop: to the nearest that way, and round to the far side from the last. Where that
 * leaves no way from a stop to the next in the document, Down goes straight there, so every stop can always be reached.
 */
export function planMoves(stops: readonly Stop[]): Moves[] {
  const plan = stops.map((_, from) => movesByPosition(stops, from));
  const after = (index: number): number => (index + 1) % stops.length;
  const findCutOff = (): number => plan.findIndex((_, from) => !leadsTo(plan, from, after(from)));
  for (let from = findCutOff(); from >= 0; from = findCutOff()) plan[from].down = after(from);
  return plan;
}
