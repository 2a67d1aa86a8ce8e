import type { EventType, Point, Run } from '@fourship/core/sim';
import { listen, type Listener } from '@fourship/core/view';
import type { Beams } from './beams.ts';
import type { Easel } from './easel.ts';
import type { Floor } from './floor.ts';
import type { Particles } from './particles.ts';
import type { Ships } from './ships.ts';

/** What an event can set off. */
export interface Effects {
  readonly easel: Easel;
  readonly particles: Particles;
  readonly floor: Floor;
  readonly beams: Beams;
  readonly ships: Ships;
}

/** Events this far beyond the view may still reach into it. */
const REACH = 320;

/** Shows each event of a type that happens in or near the view, and in sight. */
export function whenSeen<E extends Point>(
  { view }: Easel,
  type: EventType<E>,
  show: (event: Readonly<E>, run: Run) => void,
  reach = REACH,
): Listener {
  return listen(type, (log, run) => {
    for (let index = 0; index < log.count; index++) {
      const event = log.at(index);
      if (view.shows(event.x, event.y, reach)) show(event, run);
    }
  });
}
