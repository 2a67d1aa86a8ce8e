import { isLive, sight, type Point } from '@fourship/core/sim';
import { stage, type Moment } from '@fourship/core/view';
import { element } from '@fourship/kit/view';
import { SHIP_RADIUS } from '@fourship/plugin-survival/contract';
import { bindFlag } from '../dom.ts';
import type { Crew, Part } from '../part.ts';
import { createArrow, createInset } from './edge-markers.ts';
import { overlap, squareAround, type Box } from './edge-places.ts';
import type { FreeSpace } from './free-space.ts';
import './markers.css';
import { createPlate, nameOver, raiseClear } from './plate.ts';

/** How a pilot is marked: by a plate over their ship, or from the edge of the screen. */
type Marking = 'plate' | 'inset' | 'arrow' | 'none';

/** The gap between a ship's middle and its plate, in world units. */
const PLATE_RISE = SHIP_RADIUS + 26;

function markingOf({ run, driver }: Moment, slot: number, inView: boolean): Marking {
  const pilot = run.pilots.slots[slot];
  const local = driver.localPilots.includes(slot);
  if (!local && !run.get(sight).sees(pilot.x, pilot.y)) return 'none';
  if (inView) return 'plate';
  // While the run is held, the middle of the screen is the level-up's.
  if (run.held) return 'none';
  return local && isLive(pilot) ? 'inset' : 'arrow';
}

/**
 * Tags over ships, insets for this screen's pilots who are out of view, and arrows to wrecks and to the others.
 * A panel fades while a ship is under it.
 */
export function createMarkers({ host, slots }: Crew, measure: () => FreeSpace): Part {
  const markers = (slots.length > 1 ? slots : []).map((slot) => {
    const kinds = { plate: createPlate(slot), inset: createInset(host, slot), arrow: createArrow(slot) };
    const switches = Object.entries(kinds).map(([kind, marker]) => ({
      kind,
      hide: bindFlag(marker.element, 'hidden'),
    }));
    return { slot, kinds, switches };
  });
  const elements = markers.flatMap(({ kinds }) => Object.values(kinds).map((marker) => marker.element));
  const layer = element('div', 'hud-markers', ...elements);
  // A tag is how a pilot finds their ship, so it is drawn over every panel and notice.
  layer.toggleAttribute('data-uncovered', true);
  const onScreen: Point = { x: 0, y: 0 };

  return {
    element: layer,
    draw(moment) {
      if (markers.length === 0) return;
      const picture = host.get(stage);
      const { pose, view } = picture;
      const measured = measure();
      const taken = [...measured.taken];
      const ships: Box[] = [];
      const plates: Box[] = [];
      for (const { slot, kinds, switches } of markers) {
        const { x, y } = moment.positionOf(moment.run.pilots.slots[slot]);
        // A ship counts as out of view as soon as the edge would cut it.
        const inView =
          Math.abs(x - pose.x) <= view.width / pose.zoom / 2 - SHIP_RADIUS &&
          Math.abs(y - pose.y) <= view.height / pose.zoom / 2 - SHIP_RADIUS;
        const marking = markingOf(moment, slot, inView);
        for (const { kind, hide } of switches) hide(kind !== marking);
        if (marking === 'plate') {
          const foot = picture.toScreen(x, y - PLATE_RISE, onScreen);
          plates.push(raiseClear(foot, measured.em, nameOver(moment, slot), plates));
          kinds.plate.show(moment, foot);
          ships.push(squareAround(picture.toScreen(x, y, onScreen), measured.em));
        } else if (marking !== 'none') {
          taken.push(kinds[marking].show(moment, picture.toScreen(x, y, onScreen), { ...measured, taken }));
        }
      }
      for (const { box, veil } of measured.panels) veil(!moment.run.held && ships.some((ship) => overlap(box, ship)));
    },
  };
}
