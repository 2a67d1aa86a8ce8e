import type { Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { arena } from '@fourship/kit/sim';
import { sceneries, type Scenery } from '@fourship/kit/view';
import { drawWall, Floor, Particles, Sky } from '@fourship/kit/view/draw';
import { earlyVolleys, liveries } from '../../contract/index.ts';
import { EarlyShots } from '../early/early-shots.ts';
import { ModelMeshes } from '../models/model-meshes.ts';
import { Beams } from './beams.ts';
import { BossScenes } from './boss-scenes.ts';
import { Bosses } from './bosses.ts';
import { drawHazards } from './draw-hazards.ts';
import { drawDecoys, drawDrops, drawGems } from './draw-pickups.ts';
import { drawHostileShots, drawShots } from './draw-shots.ts';
import { WorldPainter } from './world-painter.ts';
import { enemyEffects } from './enemy-effects.ts';
import { Horde } from './horde.ts';
import { pilotEffects } from './pilot-effects.ts';
import { Ships } from './ships.ts';
import { weaponEffects } from './weapon-effects.ts';

/** The whole picture of a run. It depends only on the run, its events and the seconds drawn since `reset`. */
export default function createWorldLayer(host: Host): Layer {
  const painter = new WorldPainter(host);
  const sky = painter.add(new Sky(painter));
  const floor = painter.add(new Floor(painter));
  const particles = painter.add(new Particles(painter));
  const models = painter.add(new ModelMeshes(host));
  const ships = new Ships(painter, floor, models, host.get(liveries));
  const horde = new Horde(painter);
  const bosses = new Bosses(painter);
  const scenes = new BossScenes(painter, particles, floor);
  const beams = new Beams();
  const early = new EarlyShots(host);
  const effects = { painter, particles, floor, beams, ships };
  let scenery: Scenery | undefined;
  let isLocal = (_slot: number): boolean => false;

  return painter.layer({
    reset(moment) {
      const { run, driver } = moment;
      early.reset(moment);
      const { width, height } = run.get(arena);
      floor.bounds = { left: -width / 2, right: width / 2, top: -height / 2, bottom: height / 2 };
      scenery = host.get(sceneries).of(run);
      sky.clouds = scenery?.clouds ?? true;
      floor.tint(scenery?.grid);
      isLocal = (slot) => driver.localPilots.includes(slot);
      for (const part of [ships, horde, bosses, scenes, beams]) part.reset(run);
    },
    draw(moment) {
      early.advance(moment);
      drawWall(painter, floor.bounds, scenery?.wall && painter.inPalette(scenery.wall));
      drawGems(painter, moment);
      painter.friendly(() => drawShots(painter, moment, early));
      horde.draw(moment);
      bosses.draw(moment);
      scenes.draw(moment);
      drawDrops(painter, moment);
      drawDecoys(painter, moment);
      ships.draw(moment);
      beams.draw(painter, moment);
      drawHazards(painter, moment);
      drawHostileShots(painter, moment);
    },
    listeners: [
      ...scenes.listeners,
      ...weaponEffects(effects, host.get(earlyVolleys)),
      ...enemyEffects(effects),
      ...pilotEffects(effects, (slot) => isLocal(slot)),
    ],
  });
}
