import { clamp, type Host, type Point } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { element } from '@fourship/kit/view';
import { bind, bindFlag, bindPlace, icon } from '../dom.ts';
import { colourClass, tag } from '../part.ts';
import { createCloseUp } from '../scopes/close-up.ts';
import { placeAtEdge, squareAround, type Box, type Spot } from './edge-places.ts';
import type { FreeSpace } from './free-space.ts';

/** Stands at the edge of the screen for a pilot who is beyond it. */
export interface EdgeMarker {
  readonly element: HTMLElement;
  /** `ship` is where they would be on the screen. Returns the room that the marker takes. */
  show(moment: Moment, ship: Readonly<Point>, space: FreeSpace): Box;
}

/** On a crowded screen an inset shrinks to these shares of its size before it covers anything. */
const SHRINKS = [1, 0.75, 0.55];

/** Puts an element at the edge, at the first of the sizes that fits. */
function bindEdge(target: HTMLElement): (ship: Readonly<Point>, sizes: readonly number[], space: FreeSpace) => Spot {
  const resize = bind<number>((size) => target.style.setProperty('--size', `${size}px`));
  const move = bindPlace(target);
  return (ship, sizes, { field, taken }) => {
    const place = placeAtEdge(ship, sizes, field, taken);
    resize(place.size);
    move(place.x, place.y);
    return place;
  };
}

/** A live picture of a pilot's surroundings, to fly by. */
export function createInset(host: Host, slot: number): EdgeMarker {
  const closeUp = createCloseUp(host, slot);
  const inset = element('div', `hud-inset ${colourClass(slot)}`, closeUp.canvas, tag(slot));
  inset.dataset.testid = `inset-${slot + 1}`;
  const stand = bindEdge(inset);
  return {
    element: inset,
    show(moment, ship, space) {
      const full = clamp((space.field.bottom - space.field.top) * 0.48, 5 * space.em, 12 * space.em);
      const sizes = SHRINKS.map((share) => Math.round(full * share));
      const place = stand(ship, sizes, space);
      closeUp.draw(moment, place.size);
      return squareAround(place, place.size);
    },
  };
}

/** Points at a wreck, or at a pilot of another screen. */
export function createArrow(slot: number): EdgeMarker {
  const head = icon('M24 12 19 7.5 20 12 19 16.5Z');
  const arrow = element('div', `hud-arrow ${colourClass(slot)}`, head, tag(slot));
  arrow.dataset.testid = `arrow-${slot + 1}`;
  const stand = bindEdge(arrow);
  const turn = bind<number>((degrees) => (head.style.rotate = `${degrees}deg`));
  const out = bindFlag(arrow, 'data-out');
  return {
    element: arrow,
    show({ run }, ship, space) {
      const size = Math.round(3.6 * space.em);
      const place = stand(ship, [size], space);
      turn(Math.round((Math.atan2(ship.y - place.y, ship.x - place.x) * 180) / Math.PI));
      out(run.pilots.slots[slot].down);
      return squareAround(place, size);
    },
  };
}
