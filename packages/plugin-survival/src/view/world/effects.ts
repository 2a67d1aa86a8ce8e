import type { Floor, Particles } from '@fourship/kit/view/draw';
import type { Beams } from './beams.ts';
import type { WorldPainter } from './world-painter.ts';
import type { Ships } from './ships.ts';

/** What an event can set off. */
export interface Effects {
  readonly painter: WorldPainter;
  readonly particles: Particles;
  readonly floor: Floor;
  readonly beams: Beams;
  readonly ships: Ships;
}
