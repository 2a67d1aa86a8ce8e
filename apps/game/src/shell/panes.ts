import { isTextField } from './fields.ts';
import { AUTOFOCUS, controlsIn, revealControl, type Cursor } from './focus.ts';

/*
 * An element with `data-pane="SLOT"` is one pilot's part of a screen. Each pane has a cursor of its own, marked with
 * `data-cursor`, and the first pane's also goes over whatever lies outside them all. The page's one focus is with
 * whichever moved last.
 */

interface Place {
  readonly control: HTMLElement;
  readonly index: number;
  readonly inPane: boolean;
}

const places = new WeakMap<HTMLElement, Place>();
const lastMoved = new WeakMap<HTMLElement, HTMLElement>();

/** A screen's panes, in order. */
export function panesIn(screen: Element): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>('[data-pane]')];
}

/** The roster slot whose pane this is. */
export function slotOfPane(pane: HTMLElement): number {
  return Number(pane.dataset.pane);
}

/** The pane of whoever flies this roster slot, if they have one. */
export function paneOf(screen: Element, slot: number | undefined): HTMLElement | undefined {
  return panesIn(screen).find((pane) => slotOfPane(pane) === slot);
}

/** The pane whose cursor can reach this element. */
function paneOver(screen: Element, element: Element): HTMLElement | undefined {
  return element.closest<HTMLElement>('[data-pane]') ?? panesIn(screen).at(0);
}

function reachOf(screen: HTMLElement, pane: HTMLElement): HTMLElement[] {
  return controlsIn(screen).filter((control) => paneOver(screen, control) === pane);
}

function mark(pane: HTMLElement, control: HTMLElement, reach: readonly HTMLElement[]): void {
  places.get(pane)?.control.removeAttribute('data-cursor');
  places.set(pane, { control, index: reach.indexOf(control), inPane: pane.contains(control) });
  control.setAttribute('data-cursor', '');
}

/** Nobody takes the keyboard from another pilot who is typing. */
function takeFocus(screen: HTMLElement, pane: HTMLElement, control: HTMLElement): void {
  const { activeElement } = document;
  const typist = activeElement && isTextField(activeElement) ? paneOver(screen, activeElement) : pane;
  if (typist === pane) control.focus({ preventScroll: true });
}

/** Where a pane's cursor is. If its control has gone, it moves to the one that has taken its place. */
function settle(screen: HTMLElement, pane: HTMLElement): HTMLElement | undefined {
  const [reach, last] = [reachOf(screen, pane), places.get(pane)];
  if (last && reach.includes(last.control)) return last.control;
  const invited = reach.filter((control) => control.matches(AUTOFOCUS) && (!last || pane.contains(control)));
  const control =
    (last?.inPane === false ? undefined : invited.at(0)) ?? reach.at(Math.min(last?.index ?? 0, reach.length - 1));
  if (!control) return undefined;
  mark(pane, control, reach);
  if (isTextField(control)) takeFocus(screen, pane, control);
  return control;
}

/** One pilot's cursor. */
export function cursorOfPane(screen: HTMLElement, pane: HTMLElement): Cursor {
  return {
    controls: () => reachOf(screen, pane),
    current: () => settle(screen, pane),
    moveTo(control) {
      mark(pane, control, reachOf(screen, pane));
      takeFocus(screen, pane, control);
      revealControl(control);
    },
  };
}

/** Brings a cursor to a control that has been given the focus, as by a click. */
export function followFocus(screen: HTMLElement, target: HTMLElement): void {
  const pane = paneOver(screen, target);
  if (!pane) return;
  const reach = reachOf(screen, pane);
  const control = reach.find((one) => one === target || target.closest('[data-stepper]')?.contains(one));
  if (control) mark(pane, control, reach);
  lastMoved.set(screen, pane);
}

/** Gives every pane a cursor, and one of them the focus if it has been lost. Returns whether there are any panes. */
export function settlePanes(screen: HTMLElement, mayFocus: boolean): boolean {
  const panes = panesIn(screen);
  const cursors = panes.map((pane) => settle(screen, pane));
  for (const marked of screen.querySelectorAll<HTMLElement>('[data-cursor]'))
    if (!cursors.includes(marked)) marked.removeAttribute('data-cursor');
  const { activeElement } = document;
  const hasFocus = activeElement !== screen && screen.contains(activeElement) && !activeElement?.matches(':disabled');
  const last = panes.findIndex((pane) => pane === lastMoved.get(screen));
  if (mayFocus && !hasFocus) cursors.at(Math.max(last, 0))?.focus({ preventScroll: true });
  return panes.length > 0;
}
