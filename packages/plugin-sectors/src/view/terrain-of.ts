import type { Run } from '@fourship/core/sim';
import { terrain, type Terrain } from '../sim/terrain/index.ts';

/** Whether a run is on this kind of terrain. One from before sectors is on none. */
export function isOn(kind: Terrain['kind']): (run: Run) => boolean {
  return (run) => run.revision('sectors') > 0 && run.get(terrain).kind === kind;
}

/** A run's terrain, for a layer that is shown only on that kind. */
export function terrainOf<Kind extends Terrain['kind']>(run: Run, _kind: Kind): Extract<Terrain, { kind: Kind }> {
  return run.get(terrain) as Extract<Terrain, { kind: Kind }>;
}
