import { lerp, TAU, type Run } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { blankStance, easing, FlashGate, turnBetween } from '@fourship/kit/view/draw';
import { bosses, enemies, enemyKinds, Mode } from '../../contract/index.ts';
import { hazeOf } from './haze.ts';
import type { WorldPainter } from './world-painter.ts';
import { ENEMY_SCALE } from './horde.ts';
import { RowSolids } from './row-solids.ts';

/**
 * The bosses, as faceted models that unfold with each phase. Each rides over the horde in a pool of dark, and under hostile
 * shots. Draw them before the telegraphs, which that pool must not dim.
 */
export class Bosses {
  private readonly meshes: RowSolids;
  private readonly painter: WorldPainter;
  private readonly flashes = new FlashGate(64);
  private readonly places = Array.from({ length: 8 }, () => ({ id: -1, stance: blankStance() }));

  constructor(painter: WorldPainter) {
    this.painter = painter;
    this.meshes = new RowSolids(painter, 'effects', 0.36);
  }

  reset(run: Run): void {
    this.meshes.keepOnly(run.content(enemyKinds));
    this.flashes.reset();
    for (const place of this.places) place.id = -1;
  }

  draw({ run, fraction, seconds }: Moment): void {
    const { view, looks, groundStreaks, airStreaks, time, preferences } = this.painter;
    const table = run.state(bosses);
    const horde = run.state(enemies);
    for (let boss = 0; boss < table.count; boss++) {
      const id = table.id[boss];
      const row = horde.id.indexOf(id);
      const { radius, colour } = looks.enemies[table.kind[boss]];
      const place = this.places[boss];
      if (row < 0 || row >= horde.count || !view.shows(horde.x[row], horde.y[row], radius * 3)) {
        place.id = -1;
        continue;
      }
      const { stance } = place;
      const fresh = place.id !== id;
      place.id = id;
      const turn = turnBetween(stance.heading, (horde.heading[row] * TAU) / 256);
      stance.heading += turn * (fresh ? 1 : easing(5, seconds));
      stance.stage = lerp(stance.stage, table.phase[boss], fresh ? 1 : easing(4, seconds));
      stance.x = lerp(horde.prevX[row], horde.x[row], fraction);
      stance.y = lerp(horde.prevY[row], horde.y[row], fraction);
      stance.radius = radius * ENEMY_SCALE;
      stance.colour = colour;
      stance.opacity = hazeOf(run)(stance.x, stance.y);
      stance.bank = Math.sin(time * 1.3) * 0.18;
      if (horde.flash[row] > 0 && this.painter.running) this.flashes.open(id, time);
      const windUp = horde.mode[row] === Mode.windingUp ? Math.min(0.35, horde.timer[row] / 120) : 0;
      stance.flash = Math.max(windUp, preferences.flashes ? this.flashes.level(id, time) * 0.22 : 0);
      groundStreaks.halo(stance.x, stance.y, radius * 3, colour, (0.3 + windUp) * stance.opacity);
      airStreaks.shadow(stance.x, stance.y, radius * 2.8, 0.7 * stance.opacity);
      this.meshes.solidsOf(run.content(enemyKinds)[table.kind[boss]]).put(stance, time);
    }
  }
}
