import type { Point } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { bindPlace, bindText } from '../dom.ts';
import { colourClass } from '../part.ts';
import { overlap, type Box } from './edge-places.ts';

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

/** Moves a plate's foot up until it covers none of the others, and gives the room that it then takes. */
export function raiseClear(foot: Point, em: number, name: string, others: readonly Box[]): Box {
  // By the stylesheet, since measuring would force a layout on every frame.
  const [half, height] = name ? [Math.min(4.5, 0.9 + name.length * 0.25) * em, 2.3 * em] : [0.9 * em, em];
  const boxOf = (): Box => ({ left: foot.x - half, right: foot.x + half, top: foot.y - height, bottom: foot.y });
  for (const other of others.toSorted((a, b) => b.bottom - a.bottom))
    if (overlap(boxOf(), other)) foot.y = other.top - 1;
  return boxOf();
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
