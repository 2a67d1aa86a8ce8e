import { DT, type Host, type Point } from '@fourship/core/sim';
import { listen, PILOT_COLOURS, type Colour, type Layer, type Moment } from '@fourship/core/view';
import { Painter } from '@fourship/kit/view/draw';
import { art } from '@fourship/plugin-survival/contract';
import { briefing } from '../../sim/briefing.ts';
import { ambushMarked, cargoMoved, DEEDS } from '../../sim/state.ts';
import { timeOf } from '../ghosts.ts';
import { COLOURS } from '../map/colours.ts';
import { drawCargo } from './draw-cargo.ts';
import { drawGhosts } from './draw-ghosts.ts';
import { drawLandmarks } from './draw-landmarks.ts';
import { createFog } from './fog.ts';

interface Burst extends Point {
  readonly colour: Colour;
  readonly radius: number;
  age: number;
}

const BURST_SECONDS = 0.55;
/** The farthest that any landmark reaches from its middle. */
const MARGIN = 240;

/** The fog, and everything of a sector that shows through it. */
export default function createSectorLayer(host: Host): Layer {
  const painter = new Painter(host);
  const fog = createFog(painter);
  const lines = painter.lines('markers');
  let bursts: Burst[] = [];

  // Landmarks are remembered out of sight, so only the edges of the view count.
  const onScreen = ({ x, y }: Point): boolean => painter.view.holds(x, y, MARGIN);

  function drawBursts(seconds: number): void {
    bursts = bursts.filter((burst) => (burst.age += seconds / BURST_SECONDS) < 1);
    for (const burst of bursts) {
      const left = 1 - burst.age;
      const radius = burst.radius * (1 - left * left * left);
      lines
        .pen(burst.colour, left, 7)
        .ring(burst, radius)
        .ring(burst, radius * 0.7, 12, 0.25, burst.age);
    }
  }

  function draw(moment: Moment): void {
    const { run } = moment;
    const clock = painter.preferences.reducedMotion ? 0 : timeOf(moment) * DT;
    const flying = run.pilots.present.at(0);
    const pilot = flying ? moment.positionOf(flying) : painter.stage.pose;
    fog.draw(run, pilot, moment.seconds, clock);
    drawLandmarks(lines, run, onScreen, clock);
    drawGhosts(lines, moment, host.get(art));
    drawCargo(lines, run, pilot, clock);
    drawBursts(moment.seconds);
  }

  return painter.layer({
    reset({ run }) {
      bursts = [];
      fog.reset(run);
    },
    draw,
    listeners: [
      listen(cargoMoved, (log, run) => {
        const { sector, ambushes } = run.get(briefing);
        for (let index = 0; index < log.count; index++) {
          const { deed, subject, x, y } = log.at(index);
          if (DEEDS[deed] === 'take')
            bursts.push({ ...sector.sites[subject], colour: COLOURS.cargo, radius: 64, age: 0 });
          else if (DEEDS[deed] === 'bank') bursts.push({ x, y, colour: COLOURS.beacon, radius: 220, age: 0 });
          else if (DEEDS[deed] === 'down') bursts.push({ x, y, colour: COLOURS.cargo, radius: 140, age: 0 });
          else {
            bursts.push({ ...ambushes[subject], colour: PILOT_COLOURS[ambushes[subject].owner], radius: 320, age: 0 });
            painter.shake(10);
          }
        }
      }),
      listen(ambushMarked, (log) => {
        for (let index = 0; index < log.count; index++) {
          const { x, y, owner } = log.at(index);
          bursts.push({ x, y, colour: PILOT_COLOURS[owner], radius: 130, age: 0 });
        }
      }),
    ],
  });
}
