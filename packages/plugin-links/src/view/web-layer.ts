import { lerp, type Host, type Point, type Run } from '@fourship/core/sim';
import { PILOT_COLOURS, type Colour, type Layer, type Moment } from '@fourship/core/view';
import { settingValues } from '@fourship/kit/view';
import { Painter, Particles } from '@fourship/kit/view/draw';
import { cue, Priority, Speaker, type Cue } from '@fourship/kit/view/sound';
import { field, friendlyEffects, type Perk } from '@fourship/plugin-survival/contract';
import { ENCLOSING } from '../sim/drones.ts';
import { Spark, sparked } from '../sim/events.ts';
import { link } from '../sim/kind.ts';
import { echoPhase, lengthOf, type Anchor } from '../sim/line.ts';
import { reach } from '../sim/tuning.ts';
import { Web } from '../sim/web.ts';
import { colourOf, drawStrands, ECHOED } from './strands.ts';

const VIOLET: Colour = [0.7, 0.55, 1];
const DRONE = [[1, 0, 0.3, 0.45, 0, 1, -0.3, 0.45, -1, 0, -0.3, -0.45, 0, -1, 0.3, -0.45]];

/** By `Spark`. */
const SPARK_COLOURS: readonly Colour[] = [
  [1, 0.95, 0.75],
  [0.45, 0.7, 1],
  [0.65, 0.95, 1],
  [0.85, 0.7, 1],
  [1, 0.5, 0.95],
  VIOLET,
];

/** By `Spark`. */
export const SPARK_CUES: readonly Cue[] = [
  cue(Priority.texture, 0.14, { wave: 'saw', pitch: [900, 500], cutoff: [3000, 900], seconds: 0.06, gain: 0.05 }),
  cue(Priority.action, 0.08, { wave: 'triangle', pitch: [1300, 1750], seconds: 0.12, gain: 0.12 }),
  cue(Priority.texture, 0.2, { wave: 'sine', pitch: [2400, 1900], seconds: 0.1, gain: 0.05 }),
  cue(Priority.texture, 0.2, { wave: 'sine', pitch: [1200, 2400], seconds: 0.08, gain: 0.04 }),
  cue(Priority.pilot, 0.1, { wave: 'saw', pitch: [140, 1100], cutoff: [600, 5000], seconds: 0.3, gain: 0.18 }),
  cue(Priority.action, 0.3, { wave: 'square', pitch: [220, 55], cutoff: [2400, 200], seconds: 0.35, gain: 0.16 }),
];

const linksOf = (run: Run, slot: number): Perk[] =>
  run
    .get(field)
    .readout(slot)
    .perks.filter(({ kind }) => kind.id === link.id);

/** Paints each armed line with its cards and echoes, the areas that they close, and the drones. */
export default function createWebLayer(host: Host): Layer {
  const painter = new Painter(host);
  const speaker = new Speaker(host);
  const particles = painter.add(new Particles(painter));
  const [lines, streaks] = [painter.lines('ground', 8192), painter.streaks('ground')];
  const web = new Web();
  const friendly = (paint: () => void): void => painter.faded(host.get(settingValues).get(friendlyEffects), paint);

  /** It takes each end's colour, brightens as it is pulled taut, and thins as it nears breaking. */
  function drawLine(from: Anchor, to: Anchor, tension: number, strain: number): void {
    const brightness = lerp(lerp(0.4, 0.7, tension), 0.1, Math.max(0, strain * 5 - 4));
    streaks.put(to.x, to.y, from.x, from.y, 7, PILOT_COLOURS[from.slot], brightness, 0);
    streaks.put(from.x, from.y, to.x, to.y, 7, PILOT_COLOURS[to.slot], brightness, 0);
  }

  /** It is brightest in the middle, and fades as it flies. */
  function drawEcho(from: Point, to: Point, colour: Colour, brightness: number): void {
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    for (const end of [from, to]) streaks.put(end.x, end.y, x, y, 12, colour, brightness, 0.15, 0.3, 0);
  }

  /** Triangles close in on the middle as the charge builds. */
  function drawBox(corners: readonly Point[], perk: Perk): void {
    const x = (corners[0].x + corners[1].x + corners[2].x) / 3;
    const y = (corners[0].y + corners[1].y + corners[2].y) / 3;
    const shape = [corners.flatMap((corner) => [corner.x - x, corner.y - y])];
    for (let ring = 1; ring <= 6 * perk.memory + 1; ring++)
      lines.pen(colourOf(perk), 0.15 + 0.35 * perk.memory, 4).outline(shape, { x, y }, 1 - ring / 7.5);
  }

  function draw(moment: Moment): void {
    const { run } = moment;
    const time = painter.preferences.reducedMotion ? 0 : painter.time;
    web.string(run, { pilot: (pilot) => moment.positionOf(pilot), fraction: moment.fraction });
    const phase = echoPhase(run.time - 1 + moment.fraction);
    // More pilots have more lines, which would outshine the fight.
    const echoGlow = (1 - phase * phase) * (0.9 / Math.max(2, web.count));
    const hands = run.pilots.slots.map(({ slot, present }) => (present ? linksOf(run, slot) : []));
    for (const [slot, held] of hands.entries()) {
      if (held.length === 0) continue;
      const echoed = held.find(({ row }) => ECHOED.includes(row.behaviour));
      web.eachLine(slot, (from, to, tension, line) => {
        const length = Math.max(1, lengthOf(from, to));
        const theirs = to.isDrone ? [] : hands[to.slot];
        // What both its pilots have put on a line is drawn once, by the first of them.
        const isFirst = theirs.length === 0 || slot < to.slot;
        if (isFirst) drawLine(from, to, tension, length / run.tuned(reach));
        if (echoed) line.eachEcho((near, far) => drawEcho(near, far, colourOf(echoed), echoGlow * tension));
        drawStrands({ lines, streaks, from, to, length, time }, held, theirs, isFirst);
      });
      for (const perk of held)
        if (perk.row.behaviour === ENCLOSING) web.eachTriangle(slot, (...corners) => drawBox(corners, perk));
    }
    for (const drone of web.anchors.slice(0, web.count)) {
      if (!drone.isDrone) continue;
      streaks.halo(drone.x, drone.y, 30, PILOT_COLOURS[drone.slot], 0.35);
      painter
        .lines('pickups')
        .pen(PILOT_COLOURS[drone.slot], 0.95)
        .outline(DRONE, drone, 14, time * 2);
    }
  }

  const sparks = painter.on(sparked, ({ x, y, spark }) => {
    const colour = SPARK_COLOURS[spark];
    if (spark === Spark.boxed) particles.shock(x, y, -170, colour, 0.9, 0.3);
    else if (spark === Spark.slung || spark === Spark.blocked)
      particles.shock(x, y, spark === Spark.slung ? 110 : 26, colour, 0.9, 0.25);
    else particles.sparks(x, y, 2, 34, colour);
  });
  const sounds = speaker.on(sparked, (event) => speaker.play(SPARK_CUES[event.spark], event));
  return speaker.layer(painter.layer({ draw: (moment) => friendly(() => draw(moment)), listeners: [sparks, sounds] }));
}
