import type { Host, Run } from '@fourship/core/sim';
import type { Colour, Layer, Moment } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { sceneries } from '@fourship/kit/view';
import { BLACK, Painter } from '@fourship/kit/view/draw';
import { around, plate, polygon, type Model } from '@fourship/kit/view/shapes';
import { cue, Priority, Speaker } from '@fourship/kit/view/sound';
import { REACTOR, WALL, type DeckPlan, type Gap } from '../../sim/terrain/deck-plan.ts';
import type { Derelict } from '../../sim/terrain/derelict.ts';
import { isOn, terrainOf } from '../terrain-of.ts';
import { DERELICT_ART } from '../art/derelict.ts';
import { createBulkheads } from './bulkheads.ts';
import { createDeck } from './deck.ts';
import { DERELICT_SCORE } from './score.ts';

const TEAL: Colour = [0.14, 0.72, 0.6];
const CAUTION: Colour = [0.8, 0.62, 0.1];
const WALL_HEIGHT = 60;
/** What is this far outside the view may still lean or glow into it. */
const OVERHANG = 90;

/** A door's lights turn from teal to yellow this long before it shuts. */
const WARNING_SECONDS = 2.5;

const REACTOR_MODEL: Model = [
  { drawing: polygon(12, 12.3), shoulder: 4, dark: true },
  { drawing: around(6, plate('5 -1.6, 10 -2.6, 10 2.6, 5 1.6')), lift: 6, spin: 0.5 },
  { drawing: polygon(6, 3.4), lift: 9, spin: -0.8 },
];

const SLIDE = cue(
  Priority.texture,
  0.3,
  { wave: 'noise', pitch: [5000, 1400], seconds: 0.7, attack: 0.15, gain: 0.1 },
  { wave: 'square', pitch: [70, 45], seconds: 0.16, gain: 0.2, delay: 0.75, cutoff: [500] },
);

/** Paints the deck, its walls, its doors and its reactors, and sounds each door as it starts to shut. */
export default function createDerelictLayer(host: Host): Layer {
  host.get(sceneries).add({ when: isOn('derelict'), grid: BLACK, wall: TEAL, clouds: false, score: DERELICT_SCORE });
  host.get(sceneries).addArt(DERELICT_ART);
  const [painter, speaker] = [new Painter(host), new Speaker(host)];
  const deck = createDeck(painter);
  const stand = createBulkheads(painter);
  const reactors = painter.solids('terrain', REACTOR_MODEL);
  const [glow, rings] = [painter.streaks('ground'), painter.rings('ground')];
  const { view } = painter;
  const wasOpen: boolean[] = [];

  const holdsLine = ({ x, y, x2, y2 }: DeckPlan['walls'][number]): boolean =>
    x2 > view.left - OVERHANG && x < view.right + OVERHANG && y2 > view.top - OVERHANG && y < view.bottom + OVERHANG;

  function drawDeck({ xs, ys }: DeckPlan): void {
    const time = painter.preferences.flashes ? painter.time : 0;
    for (let column = 0; column < xs.length - 1; column++) {
      if (xs[column + 1] <= view.left - OVERHANG || xs[column] >= view.right + OVERHANG) continue;
      for (let row = 0; row < ys.length - 1; row++) {
        if (ys[row + 1] <= view.top - OVERHANG || ys[row] >= view.bottom + OVERHANG) continue;
        const [x, y, x2, y2] = [xs[column], ys[row], xs[column + 1], ys[row + 1]];
        deck.push((x + x2) / 2, (y + y2) / 2, (x2 - x) / 2, (y2 - y) / 2, row % 2, column % 2, 1 / view.pixels, time);
      }
    }
  }

  function drawDoor(derelict: Derelict, { x, y, x2, y2 }: Gap, gap: number): void {
    const [left, leaf] = [derelict.secondsOpen(gap), derelict.closure(gap) / 2];
    const caution = painter.inPalette(CAUTION);
    const colour = left < WARNING_SECONDS ? caution : TEAL;
    const brightness = left > 0 && left < WARNING_SECONDS ? 0.4 + 0.6 * painter.pulse(2) : 0.4;
    glow.put(x, y, x2, y2, 64, colour, brightness * 0.3, 1, 0);
    for (let dash = 1; dash < 8; dash++)
      glow.halo(x + ((x2 - x) * dash) / 8, y + ((y2 - y) * dash) / 8, 7, colour, brightness * 1.6, 0.2);
    // Its leaves stand a little proud of the wall when they are open, so that a door is told from an archway.
    const [dx, dy] = [(x2 - x) * leaf, (y2 - y) * leaf];
    const [backX, backY] = [Math.sign(x2 - x) * 26, Math.sign(y2 - y) * 26];
    stand(x - backX, y - backY, x + dx, y + dy, ...caution, WALL, WALL_HEIGHT, 1);
    stand(x2 + backX, y2 + backY, x2 - dx, y2 - dy, ...caution, WALL, WALL_HEIGHT, 1);
    if (!wasOpen[gap] || left >= 0) return;
    speaker.play(SLIDE, { x, y });
    speaker.warnIfUnseen(msg('Door closing'), { x, y });
  }

  function drawReactor(x: number, y: number): void {
    glow.halo(x, y, 270, TEAL, 0.16 + 0.08 * painter.pulse(0.3, x));
    for (let arc = 0; arc < 3; arc++)
      rings.put(x, y, REACTOR + 26, TEAL, 0.35, 16, 0.3, arc * 2.094 - painter.time * 0.4, 1.5);
    reactors.put(
      { x, y, heading: 0, bank: 0, radius: REACTOR, colour: TEAL, opacity: 1, stage: 0, flash: 0 },
      painter.time,
    );
  }

  function noteDoors(run: Run): void {
    const derelict = terrainOf(run, 'derelict');
    const { gaps } = derelict.plan;
    for (let gap = 0; gap < gaps.length; gap++)
      wasOpen[gap] = gaps[gap].door !== undefined && derelict.secondsOpen(gap) >= 0;
  }

  function draw({ run }: Moment): void {
    const derelict = terrainOf(run, 'derelict');
    const { plan } = derelict;
    drawDeck(plan);
    for (const { x, y, x2, y2 } of plan.walls.filter(holdsLine)) {
      glow.put(x, y, x2, y2, 84, TEAL, 0.17, 1, 0);
      stand(x, y, x2, y2, ...TEAL, WALL, WALL_HEIGHT, 0);
    }
    plan.gaps.forEach((gap, at) => gap.door !== undefined && holdsLine(gap) && drawDoor(derelict, gap, at));
    for (const { x, y } of plan.reactors) if (view.holds(x, y, 270)) drawReactor(x, y);
    noteDoors(run);
  }

  return speaker.layer(painter.layer({ reset: ({ run }) => noteDoors(run), draw }));
}
