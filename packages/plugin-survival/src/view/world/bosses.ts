import { lerp, TAU, type Run } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { bosses, enemies, enemyKinds, Mode } from '../../contract/index.ts';
import { blankStance } from '../gpu/solids.ts';
import type { Easel } from './easel.ts';
import { easing, turnBetween } from './easing.ts';
import { FlashGate } from './flash-gate.ts';
import { ENEMY_SCALE } from './horde.ts';
import { Order } from './order.ts';
import { Shipyard } from './shipyard.ts';

/** The bosses, as faceted models that unfold with each phase. */
export class Bosses {
  readonly shipyard: Shipyard;
  private readonly easel: Easel;
  private readonly flashes = new FlashGate(64);
  private readonly places = Array.from({ length: 8 }, () => ({ id: -1, stance: blankStance() }));

  constructor(easel: Easel) {
    this.easel = easel;
    this.shipyard = new Shipyard(easel.stage.scene, 0.36, Order.bosses);
  }

  reset(run: Run): void {
    this.shipyard.keepOnly(run.content(enemyKinds));
    this.flashes.reset();
    for (const place of this.places) place.id = -1;
  }

  draw({ run, fraction, seconds }: Moment): void {
    const { view, cast, groundStreaks, time, preferences } = this.easel;
    const table = run.state(bosses);
    const horde = run.state(enemies);
    for (let boss = 0; boss < table.count; boss++) {
      const id = table.id[boss];
      const row = horde.id.indexOf(id);
      const { radius, colour } = cast.enemies[table.kind[boss]];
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
      stance.bank = Math.sin(time * 1.3) * 0.18;
      if (horde.flash[row] > 0 && this.easel.running) this.flashes.open(id, time);
      const windUp = horde.mode[row] === Mode.windingUp ? Math.min(0.35, horde.timer[row] / 120) : 0;
      stance.flash = Math.max(windUp, preferences.flashes ? this.flashes.level(id, time) * 0.22 : 0);
      groundStreaks.halo(stance.x, stance.y, radius * 3, colour, 0.3 + windUp);
      this.shipyard.solidsOf(run.content(enemyKinds)[table.kind[boss]]).put(stance, time);
    }
  }
}
