import type { Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { field } from '../../contract/index.ts';
import { ModelDock } from '../models/dock.ts';
import { Beams } from './beams.ts';
import { Bosses } from './bosses.ts';
import { drawHazards } from './draw-hazards.ts';
import { drawDecoys, drawDrops, drawGems } from './draw-pickups.ts';
import { drawHostileShots, drawShots } from './draw-shots.ts';
import { drawWall } from './draw-wall.ts';
import { Easel } from './easel.ts';
import { enemyEffects } from './enemy-effects.ts';
import { Floor, type Bounds } from './floor.ts';
import { Horde } from './horde.ts';
import { Particles } from './particles.ts';
import { pilotEffects } from './pilot-effects.ts';
import { Ships } from './ships.ts';
import { Sky } from './sky.ts';
import { weaponEffects } from './weapon-effects.ts';

/** The whole picture of a run. It depends only on the run, its events and the seconds drawn since `reset`. */
export default function createWorldLayer(host: Host): Layer {
  const easel = new Easel(host);
  const { stage, view, preferences } = easel;
  const sky = new Sky(stage.scene);
  const floor = new Floor(stage.scene);
  const dock = new ModelDock(host);
  const ships = new Ships(easel, floor, dock);
  const horde = new Horde(easel);
  const bosses = new Bosses(easel);
  const beams = new Beams();
  const particles = new Particles(easel);
  const effects = { easel, particles, floor, beams, ships };
  const batches = [...sky.batches, floor.batch, ...easel.batches, bosses.shipyard, ships.shipyard, dock];
  let arena: Bounds = view;
  let isLocal = (_slot: number): boolean => false;

  function flush(): void {
    for (const batch of batches) batch.flush();
  }

  return {
    reset(moment) {
      const { run, driver } = moment;
      const { width, height } = run.get(field).rules;
      arena = { left: -width / 2, right: width / 2, top: -height / 2, bottom: height / 2 };
      isLocal = (slot) => driver.localPilots.includes(slot);
      easel.reset(moment);
      for (const part of [floor, ships, horde, bosses, beams, particles]) part.reset(run);
    },
    draw(moment) {
      easel.advance(moment.run, moment.seconds);
      sky.draw(view, easel.time, stage.detail);
      drawWall(easel, arena);
      drawGems(easel, moment);
      drawShots(easel, moment);
      horde.draw(moment);
      bosses.draw(moment);
      drawDrops(easel, moment);
      drawDecoys(easel, moment);
      ships.draw(moment);
      particles.draw(moment.seconds);
      beams.draw(easel, moment);
      drawHazards(easel, moment);
      drawHostileShots(easel, moment);
      floor.draw(view, arena, moment.seconds, preferences.reducedMotion ? 0 : 1);
      flush();
    },
    // With nothing added, a flush hides every batch.
    hide: flush,
    listeners: [...weaponEffects(effects), ...enemyEffects(effects), ...pilotEffects(effects, (slot) => isLocal(slot))],
  };
}
