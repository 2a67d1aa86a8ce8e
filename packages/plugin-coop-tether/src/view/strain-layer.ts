import { MAX_PILOTS, TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import { PILOT_COLOURS, preferences, stage, type Layer } from '@fourship/core/view';
import { createStrainMesh } from './strain-mesh.ts';
import { findStrains } from './strains.ts';

/** Draws a faint line from each straining pilot to the centre of their group. */
export default function createStrainLayer(host: Host): Layer {
  const { mesh, material } = createStrainMesh(host.get(stage).scene);
  const ends = new Array<number>(MAX_PILOTS * 4).fill(0);
  const tints = new Array<number>(MAX_PILOTS * 4).fill(0);
  return {
    draw(moment) {
      const strains = findStrains(moment);
      mesh.isVisible = strains.length > 0;
      if (!mesh.isVisible) return;
      tints.fill(0);
      for (const { slot, centre, ship, tension } of strains) {
        ends.splice(slot * 4, 4, centre.x, centre.y, ship.x, ship.y);
        tints.splice(slot * 4, 4, ...PILOT_COLOURS[slot], tension);
      }
      const seconds = (moment.run.time + moment.fraction) / TICKS_PER_SECOND;
      material.setArray4('ends', ends).setArray4('tints', tints);
      material.setFloat('drift', host.get(preferences).reducedMotion ? 0 : seconds % 1);
    },
    hide() {
      mesh.isVisible = false;
    },
  };
}
