import { TAU, type Host, type Point, type Run } from '@fourship/core/sim';
import { PILOT_COLOURS, type Colour, type Layer, type Moment } from '@fourship/core/view';
import { drawNumber, Floor, Painter, Particles, Sky, WHITE } from '@fourship/kit/view/draw';
import { score, scored, struck } from '../sim/state.ts';
import { CORNER, CORNERS, HALF, isOpen, SIDES, spot } from '../sim/table.ts';
import { rules } from '../sim/tunables.ts';

const RAIL: Colour = [0.42, 0.5, 1];
/** Half of a side's length, up to the cut corners. */
const FLAT = CORNER * Math.SQRT2 - HALF;
const RUNGS = 4;
const NET = 46;

/** The table: its rippling floor, its rails, and each side's goal and score. */
export default function createTableLayer(host: Host): Layer {
  const painter = new Painter(host);
  painter.add(new Sky(painter));
  const floor = painter.add(new Floor(painter));
  floor.bounds = { left: -HALF, right: HALF, top: -HALF, bottom: HALF };
  floor.corners = CORNER;
  const particles = painter.add(new Particles(painter));
  const [glow, lines] = [painter.streaks('ground'), painter.lines('ground')];
  let latest = { scorer: -1, time: 0 };

  /** Seen from above, a rail's upper rungs lie farther out, which is what gives the table its depth. */
  function rail(from: Point, to: Point, colour: Colour): void {
    glow.put(from.x, from.y, to.x, to.y, 54, colour, 0.2, 1, 0, 0);
    for (let rung = 0; rung < RUNGS; rung++) {
      const out = 1 + rung * 0.022;
      lines.pen(colour, rung === 0 ? 1.2 : 0.6 / rung, rung === 0 ? 8 : 5);
      lines.line(from.x * out, from.y * out, to.x * out, to.y * out);
    }
  }

  function drawSide(run: Run, side: Point, slot: number): void {
    const [colour, mouth] = [PILOT_COLOURS[slot], run.tuned(rules.goal) / 2];
    const [left, right] = [spot(side, HALF, -mouth), spot(side, HALF, mouth)];
    rail(spot(side, HALF, -FLAT), left, colour);
    rail(right, spot(side, HALF, FLAT), colour);
    if (!isOpen(run, slot)) return rail(left, right, RAIL);
    glow.put(left.x, left.y, right.x, right.y, 60, colour, 0.45, 1, 0, 0);
    for (let share = -1; share <= 1; share += 0.2) {
      const [front, back] = [spot(side, HALF, mouth * share), spot(side, HALF + NET, mouth * share * 0.85)];
      glow.put(back.x, back.y, front.x, front.y, 4, colour, 0.9, 0.1, 0);
    }
    for (const { x, y } of [left, right]) glow.halo(x, y, 22, colour, 1.2, 1);
    const [goal, facing] = [spot(side, HALF), Math.atan2(-side.y, -side.x)];
    painter.rings('ground').put(goal.x, goal.y, mouth, colour, 0.45, mouth, 0.3, facing - TAU / 4, TAU / 2);
    const points = run.state(score).points[slot];
    const isMatchPoint = points + 2 >= run.tuned(rules.target);
    const swell = slot === latest.scorer ? Math.exp(2 * (latest.time - painter.time)) : 0;
    lines.pen(colour, 0.75 + swell + (isMatchPoint ? 0.5 * painter.pulse(2) : 0), 13 + 12 * swell);
    drawNumber(lines, points, spot(side, 205), 84 + 110 * swell);
  }

  function draw(moment: Moment): void {
    painter.streaks('sky').halo(0, 0, HALF * 1.7, RAIL, 0.22);
    SIDES.forEach((side, slot) => drawSide(moment.run, side, slot));
    for (const way of CORNERS) {
      const half = (HALF - FLAT) * Math.SQRT1_2;
      const [near, far] = [spot(way, 76), spot(way, CORNER)];
      rail(spot(way, CORNER, -half), spot(way, CORNER, half), RAIL);
      lines.pen(RAIL, 0.45).line(near.x, near.y, far.x, far.y);
    }
    lines.ring({ x: 0, y: 0 }, 76).ring({ x: 0, y: 0 }, 56, 4, 0.6, painter.time * 0.4);
    for (const pilot of moment.run.pilots.slots) {
      const { x, y } = moment.positionOf(pilot);
      floor.press(pilot.slot, x, y, PILOT_COLOURS[pilot.slot], pilot.present ? 1 : 0);
    }
  }

  const hit = painter.on(struck, ({ x, y, slot, force }) => {
    const colour = PILOT_COLOURS[slot] ?? RAIL;
    particles.sparks(x, y, force * 12, 40 + force * 70, colour);
    particles.shock(x, y, 30 + force * 60, colour, 0.8, 0.3);
    if (force > 0.5) floor.ripple(x, y, force * 200, colour);
    if (force > 1) painter.shake(7);
  });
  const goal = painter.on(scored, ({ x, y, keeper, scorer }) => {
    const colour = PILOT_COLOURS[scorer] ?? WHITE;
    particles.sparks(x, y, 120, 460, colour);
    particles.debris(x, y, 18, 240, 11, PILOT_COLOURS[keeper]);
    particles.glow(x, y, 340, colour, 0.9, 0.5);
    for (const radius of [260, 620]) particles.shock(x, y, radius, colour, 1, radius / 700);
    floor.ripple(x, y, 1000, colour);
    painter.shake(14);
    latest = { scorer, time: painter.time };
  });
  return painter.layer({ reset: () => (latest.scorer = -1), draw, listeners: [hit, goal] });
}
