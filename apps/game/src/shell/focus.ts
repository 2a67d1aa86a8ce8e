import type { Direction } from '../input/pad-poller.ts';
import { isTextField } from './fields.ts';
import { nearestBox } from './nearest-box.ts';
import { planMoves, type Stop } from './plan-moves.ts';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex]';

/** What a cursor starts on. */
export const AUTOFOCUS = '[data-autofocus]:not([data-autofocus=false])';

/** What the arrows move: the page's focus, or one pilot's place among their own controls. */
export interface Cursor {
  controls(): HTMLElement[];
  current(): HTMLElement | undefined;
  moveTo(control: HTMLElement): void;
}

const lastFocused = new WeakMap<HTMLElement, { element: HTMLElement; index: number }>();

/** The controls that the arrows can reach. */
export function controlsIn(screen: HTMLElement): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (element) => element.tabIndex >= 0 && !element.matches(':disabled') && element.getClientRects().length > 0,
  );
}

/** A field is found by the whole of its label, which is what a player sees as the row. */
const rowOf = (control: Element): Element => control.closest('label') ?? control;

/** Scrolls a control into view. */
export function revealControl(control: HTMLElement): void {
  rowOf(control).scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function focusOn(control: HTMLElement): void {
  control.focus({ preventScroll: true });
  revealControl(control);
}

/** The focused control of a screen. If it has gone, the one that has taken its place is focused and returned. */
export function currentControl(screen: HTMLElement): HTMLElement | undefined {
  const { activeElement } = document;
  const focused = activeElement instanceof HTMLElement && activeElement !== screen && screen.contains(activeElement);
  if (focused && !activeElement.matches(':disabled')) return activeElement;
  const controls = controlsIn(screen);
  const last = lastFocused.get(screen);
  const control =
    controls.find((element) => element === last?.element) ??
    controls.find((element) => element.matches(AUTOFOCUS)) ??
    controls.at(Math.min(last?.index ?? 0, controls.length - 1));
  // A screen opens at its heading, however far down its first control is.
  if (control && last) focusOn(control);
  else (control ?? screen).focus({ preventScroll: true });
  return control;
}

/** Notes where the focus is, to bring it back there. */
export function rememberFocus(screen: HTMLElement, element: HTMLElement): void {
  const index = controlsIn(screen).indexOf(element);
  if (index >= 0) lastFocused.set(screen, { element, index });
}

/** The page's focus, on a screen that has no panes. */
export function cursorOfScreen(screen: HTMLElement): Cursor {
  return { controls: () => controlsIn(screen), current: () => currentControl(screen), moveTo: focusOn };
}

/** Scrolls on to text that lies past the last control. Returns whether there was any. */
function scrollOn(from: Element, screen: HTMLElement, direction: Direction): boolean {
  if (direction !== 'up' && direction !== 'down') return false;
  for (let box: Element | null = from; box && screen.contains(box); box = box.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
    const before = box.scrollTop;
    box.scrollTop += (box.clientHeight / 2) * (direction === 'down' ? 1 : -1);
    if (Math.abs(box.scrollTop - before) >= 1) return true;
  }
  return false;
}

function stopOf(control: HTMLElement): Stop {
  // A DOMRect's sides are slow to read, and a plan reads each of them once for every other control.
  const { left, right, top, bottom } = rowOf(control).getBoundingClientRect();
  return {
    box: { left, right, top, bottom },
    keepsSideways: isTextField(control) || control.matches('select, [type=range], [data-stepper] *'),
    group: control.closest('fieldset') ?? undefined,
    nav: control.closest('.paged nav') ?? undefined,
    isOpenPage: control.matches('[aria-current=page]'),
  };
}

/** Moves a cursor to the next control that way. Text that lies past the last one is scrolled to before it wraps round. */
export function moveCursor(screen: HTMLElement, cursor: Cursor, direction: Direction): void {
  const current = cursor.current();
  if (!current) return void scrollOn(screen, screen, direction);
  const controls = cursor.controls();
  const from = controls.indexOf(current);
  if (from < 0) return controls.length > 0 ? cursor.moveTo(controls[0]) : undefined;
  const stops = controls.map(stopOf);
  const to = planMoves(stops)[from][direction];
  const readsOn = to === from + (direction === 'down' ? 1 : -1);
  const atTheEnd =
    !readsOn &&
    nearestBox(
      stops[from].box,
      stops.map(({ box }) => box),
      direction,
    ) < 0;
  if (atTheEnd && scrollOn(current, screen, direction)) return;
  if (to !== undefined) cursor.moveTo(controls[to]);
}

/** Takes the focus out of a text field, to the next control that is not one. Returns whether there was one. */
export function leaveTextField(screen: HTMLElement): boolean {
  const controls = controlsIn(screen);
  const from = controls.findIndex((control) => control === document.activeElement);
  if (from < 0 || !isTextField(controls[from])) return false;
  const next = [...controls.slice(from), ...controls].find((control) => !isTextField(control));
  if (next) focusOn(next);
  return next !== undefined;
}
