import { lerp, type Host } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { Painter } from '@fourship/kit/view/draw';
import { rowArt, type Depiction } from '@fourship/kit/view/shapes';
import { arpeggio, cue, Priority, Speaker, type Cue } from '@fourship/kit/view/sound';
import { field } from '@fourship/plugin-survival/contract';
import { blighted, rowOfBlighted } from '../sim/blight-table.ts';
import { acted, relicKind } from '../sim/kind.ts';
import { VENOM } from './art/icons.ts';

const SIGN_SECONDS = 0.9;

/** A relic that acts all the time shows its sign only this often. */
const SECONDS_BETWEEN_SIGNS = 2.5;

/** Signs that come at one ship stand side by side, below it and clear of its tag. */
const SIGN_PLACES = 3;

export const CHIME: Cue = cue(
  Priority.texture,
  0.5,
  ...arpeggio([24, 31], 0.05, { wave: 'triangle', seconds: 0.14, gain: 0.06 }),
);

/** A relic's icon, where it acted. */
interface Sign {
  readonly x: number;
  readonly y: number;
  readonly look: Depiction;
  readonly at: number;
}

/** Shows relics at work: each one's icon where it acts, and bubbles on what is poisoned. */
export default function createRelicLayer(host: Host): Layer {
  const [painter, speaker] = [new Painter(host), new Speaker(host)];
  const looks = rowArt.read(host);
  const rings = painter.rings('effects', 512);
  const sprites = painter.sprites('pickups', 32);
  /** The latest sign of each relic of each pilot. */
  const signs = new Map<number, Sign>();
  let made = 0;

  function drawSigns(): void {
    for (const { x, y, look, at } of signs.values()) {
      const done = (painter.time - at) / SIGN_SECONDS;
      if (done >= 1) continue;
      const opacity = Math.min(1, (1 - done) * 2.5) * 0.85;
      const radius = 15 * Math.min(1, 0.6 + done * 4);
      sprites.put(
        painter.sprite(look.drawing),
        x,
        y + done * 16,
        1,
        0,
        radius,
        painter.inPalette(look.colour),
        opacity,
      );
    }
  }

  function drawPoison({ run, fraction }: Moment): void {
    const table = run.state(blighted);
    const game = run.get(field);
    const { enemies } = game;
    const venom = painter.inPalette(VENOM);
    for (let entry = 0; entry < table.count; entry++) {
      const enemy = rowOfBlighted(table, entry, enemies);
      if (enemy < 0) continue;
      const x = lerp(enemies.prevX[enemy], enemies.x[enemy], fraction);
      const y = lerp(enemies.prevY[enemy], enemies.y[enemy], fraction);
      if (!painter.view.shows(x, y, 0)) continue;
      for (let bubble = 0; bubble < 2; bubble++) {
        const risen = (painter.time * 0.9 + bubble / 2 + (table.id[entry] % 7) / 7) % 1;
        rings.put(
          x + bubble * 12 - 6,
          y - risen * (game.radiusOf(enemy) + 16),
          3 + risen * 3,
          venom,
          0.9 * (1 - risen * risen),
          4,
          0.4,
        );
      }
    }
  }

  return speaker.layer(
    painter.layer({
      reset() {
        signs.clear();
        made = 0;
      },
      draw(moment) {
        drawSigns();
        drawPoison(moment);
      },
      listeners: [
        painter.on(
          acted,
          (event, run) => {
            const key = event.relic * 4 + event.pilot;
            const row = run.content(relicKind.table)[event.relic];
            const look = looks.get(row.look?.like ?? row.id);
            if (!look || painter.time - (signs.get(key)?.at ?? -Infinity) < SECONDS_BETWEEN_SIGNS) return;
            const aside = ((made++ % SIGN_PLACES) - 1) * 32;
            signs.set(key, { x: event.x + aside, y: event.y + 38, look, at: painter.time });
            speaker.play(CHIME, event, (event.relic % 5) * 2);
          },
          0,
        ),
      ],
    }),
  );
}
