import { ticksIn } from '@fourship/core/sim';
import { SPEEDS, type Viewer } from './viewer.ts';

/** A jump lands a little before its mark, to show how it came about. */
const LEAD_IN_TICKS = ticksIn(2);

/** Just after a jump, "previous" means the mark before that one. */
const GRACE_TICKS = ticksIn(1);

const SKIP_TICKS = ticksIn(10);

/** Goes to the next mark or the previous one, and past the last of them to the end or the start. */
export function jumpToMark(viewer: Viewer, direction: 1 | -1): void {
  const stops = viewer.index.marks.map(({ time }) => time - LEAD_IN_TICKS);
  const next = stops.find((time) => time > viewer.time) ?? Infinity;
  const previous = stops.findLast((time) => time < viewer.time - GRACE_TICKS) ?? 0;
  viewer.seek(direction > 0 ? next : previous);
}

/** Goes to the next speed up or down, if there is one. */
export function changeSpeed(viewer: Viewer, by: 1 | -1): void {
  viewer.speed = SPEEDS[SPEEDS.indexOf(viewer.speed) + by] ?? viewer.speed;
}

/** Follows the next pilot, and the group after the last. */
export function followNext(viewer: Viewer): void {
  viewer.following = viewer.run.pilots.slots.find(
    ({ slot, present }) => present && slot > (viewer.following ?? -1),
  )?.slot;
}

/** The viewer's own keys, by `code`. The arrows, Enter and Esc belong to the game's menus. */
export const SHORTCUTS: ReadonlyMap<string, (viewer: Viewer) => void> = new Map<string, (viewer: Viewer) => void>([
  ['Space', (viewer) => viewer.toggle()],
  ['KeyK', (viewer) => viewer.toggle()],
  ['KeyJ', (viewer) => viewer.seek(viewer.time - SKIP_TICKS)],
  ['KeyL', (viewer) => viewer.seek(viewer.time + SKIP_TICKS)],
  ['Comma', (viewer) => viewer.step(-1)],
  ['Period', (viewer) => viewer.step(1)],
  ['KeyF', followNext],
  ['Minus', (viewer) => changeSpeed(viewer, -1)],
  ['Equal', (viewer) => changeSpeed(viewer, 1)],
]);
