import type { Point } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { bindPlace, bindText, element } from '../dom.ts';
import { colourClass } from '../part.ts';

/** What floats over a ship. */
export interface Plate {
  readonly element: HTMLElement;
  show(moment: Moment, above: Readonly<Point>): void;
}

/** The name over a ship that nobody at this screen flies. The couch knows its own bots, so they have none. */
export function nameOver({ run, driver }: Pick<Moment, 'run' | 'driver'>, slot: number): string {
  if (driver.isHuman(slot)) return '';
  if (run.pilots.slots[slot].bot && !driver.localPilots.includes(slot)) return t('Bot');
  return driver.nameOf?.(slot) ?? '';
}

/** A pilot's tag, under their name. */
export function createPlate(slot: number): Plate {
  const nameText = element('bdi', 'hud-name');
  const plate = element('div', `hud-plate ${colourClass(slot)}`, nameText, element('b', '', pilotName(slot)));
  plate.dataset.testid = `tag-${slot + 1}`;
  const name = bindText(nameText);
  const place = bindPlace(plate);
  return {
    element: plate,
    show(moment, { x, y }) {
      name(nameOver(moment, slot));
      place(x, y);
    },
  };
}
