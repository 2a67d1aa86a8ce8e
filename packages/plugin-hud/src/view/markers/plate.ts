import type { Point } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { bindPlace, bindText, element } from '../dom.ts';
import { colourClass, labelOf } from '../part.ts';

/** What floats over a ship. */
export interface Plate {
  readonly element: HTMLElement;
  show(moment: Moment, above: Readonly<Point>): void;
}

/** A pilot's tag, under their name if the driver has one for them. */
export function createPlate(slot: number): Plate {
  const nameText = element('bdi', 'hud-name');
  const plate = element('div', `hud-plate ${colourClass(slot)}`, nameText, element('b', '', labelOf(slot)));
  plate.dataset.testid = `tag-${slot + 1}`;
  const name = bindText(nameText);
  const place = bindPlace(plate);
  return {
    element: plate,
    show({ driver }, { x, y }) {
      name(driver.nameOf?.(slot) ?? '');
      place(x, y);
    },
  };
}
