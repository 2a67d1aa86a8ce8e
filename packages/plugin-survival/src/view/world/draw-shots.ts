import { DT, lerp } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import {
  HOSTILE_COLOUR,
  HOSTILE_SHOT_RADIUS,
  hostileShots,
  shots,
  type Rgb,
  type Shots,
} from '../../contract/index.ts';
import type { EarlyShots } from '../early/early-shots.ts';
import type { WeaponSprite } from './sprite-set.ts';
import type { WorldPainter } from './world-painter.ts';

/** The shot being drawn. One object serves them all. */
interface Shot {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  /** Seconds since it was fired, and seconds left. */
  age: number;
  left: number;
  phase: number;
  colour: Rgb;
  sprite: number;
  evolved: boolean;
}

const WISPS = 8;

/** A blade or a disc is dimmer for being wider than this, or a few together would outshine the ships. */
const BRIGHT_RADIUS = 22;

/** Takes a colour's strong channels past full brightness, so that even a shot's shaded facets are vivid. */
const glaring = (channel: number): number => (channel > 0.5 ? channel * 3 : channel);

type Form = (painter: WorldPainter, shot: Readonly<Shot>) => void;

function drawTail(
  { groundStreaks }: WorldPainter,
  { x, y, vx, vy, age, colour }: Readonly<Shot>,
  seconds: number,
  width: number,
): void {
  const back = Math.min(age, seconds);
  groundStreaks.put(x - vx * back, y - vy * back, x, y, width, colour, 0.85, 0, 0.45);
}

function drawBody({ fieldSprites }: WorldPainter, shot: Readonly<Shot>, radius: number, opacity = 0.75): void {
  fieldSprites.put(shot.sprite, shot.x, shot.y, shot.vx, shot.vy, radius, shot.colour, opacity, shot.phase);
}

const drawWhirling: Form = (painter, { x, y, radius, colour, sprite, phase }) => {
  const light = Math.min(1, BRIGHT_RADIUS / radius);
  painter.groundStreaks.halo(x, y, radius * 2.2, colour, 0.18 * light * light);
  painter.fieldSprites.put(sprite, x, y, 1, 0, radius * 1.1, colour, 0.62 * light, phase);
  // The blur of its tips.
  painter.groundRings.put(x, y, radius * 1.1, colour, 0.4 * light, 7, 0.5, painter.time * 15 + phase, 3.6);
};

const FORMS: Readonly<Record<WeaponSprite['form'], Form>> = {
  bolt(painter, shot) {
    drawTail(painter, shot, 0.04, shot.radius + 1.5);
    if (shot.evolved) drawBody(painter, shot, shot.radius + 2);
  },
  blade: drawWhirling,
  disc(painter, shot) {
    drawTail(painter, shot, 0.09, shot.radius * 0.6);
    drawWhirling(painter, shot);
  },
  missile(painter, shot) {
    drawTail(painter, shot, 0.1, 3.5);
    drawBody(painter, shot, shot.radius + 3);
  },
  mine(painter, shot) {
    painter.groundStreaks.halo(shot.x, shot.y, 22, shot.colour, 0.2 + 0.25 * painter.pulse(1, shot.phase));
    drawBody(painter, shot, 10, 0.75);
  },
  flame(painter, shot) {
    const strength = Math.min(1, shot.left * 1.5, 0.4 + shot.age * 6);
    // It covers as much as it lights, so a pile of flames stays the colour of one.
    painter.groundStreaks.halo(shot.x, shot.y, shot.radius * 1.6, shot.colour, 0.55 * strength, -1);
    drawBody(painter, shot, shot.radius * 0.5 * strength, 0.5 * strength);
  },
  well({ groundRings, groundStreaks, airRings, airStreaks }, { x, y, radius, age, left, colour, evolved }) {
    const strength = Math.min(1, age * 5, left * 4);
    const core = (evolved ? 20 : 13) * strength;
    groundStreaks.halo(x, y, radius * 1.1 * strength, colour, 0.6);
    groundRings.put(x, y, radius * strength, colour, 0.3);
    // Wisps that speed up as they fall in.
    for (let wisp = 0; wisp < WISPS; wisp++) {
      const fallen = (age * 0.55 + wisp / WISPS) % 1;
      const far = lerp(radius * strength, core, Math.sqrt(fallen));
      groundRings.put(x, y, far, colour, fallen * 1.1, 9, 0.4, wisp * 2.4 + fallen * fallen * 9, 0.7 + fallen * 1.4);
    }
    airStreaks.shadow(x, y, core * 2.6, 1);
    airRings.put(x, y, core, colour, 1.5);
  },
  shell(painter, { x, y, vx, vy, age, left, colour, sprite, phase }) {
    const height = Math.sin((Math.PI * age) / (age + left));
    painter.groundRings.put(x + vx * left, y + vy * left, 8 + left * 30, colour, 0.5);
    painter.airStreaks.halo(x, y - height * 70, 20 + height * 10, colour, 0.5);
    painter.topSprites.put(sprite, x, y - height * 70, 1, 0, 7 + height * 5, colour, 0.9, phase);
  },
};

// prettier-ignore
const shot: Shot = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5, radius: 0.5, age: 0.5, left: 0.5, phase: 0.5, colour: HOSTILE_COLOUR, sprite: 0, evolved: false };

function drawShot(painter: WorldPainter, weapon: number, owner: number): void {
  const look = painter.looks.weapons.at(weapon);
  shot.colour = look && !look.aimed ? look.colour : painter.colourOf(owner);
  shot.sprite = look?.sprite ?? 0;
  shot.evolved = look?.evolved ?? false;
  FORMS[look?.form ?? 'bolt'](painter, shot);
}

/** Everything that the pilots' weapons and drones have put on the field. */
export function drawShots(painter: WorldPainter, { run, fraction }: Moment, early: EarlyShots): void {
  const table: Shots = run.state(shots);
  for (let row = 0; row < table.count; row++) {
    shot.x = lerp(table.prevX[row], table.x[row], fraction);
    shot.y = lerp(table.prevY[row], table.y[row], fraction);
    shot.radius = table.radius[row];
    if (!painter.view.shows(shot.x, shot.y, shot.radius + 60)) continue;
    shot.vx = table.vx[row];
    shot.vy = table.vy[row];
    shot.age = Math.max(0, table.age[row] - 1 + fraction) * DT;
    shot.left = Math.max(DT, table.life[row] * DT - shot.age);
    shot.phase = painter.view.sight ? 0 : (table.id[row] & 63) * 0.37;
    if (early.shift(table.id[row], shot)) drawShot(painter, table.weapon[row], table.owner[row]);
  }
  early.forEach(({ vx, vy, radius, life, weapon, owner }, place, age) => {
    Object.assign(shot, place, { vx, vy, radius, age, left: life - age, phase: 0 });
    drawShot(painter, weapon, owner);
  });
}

/** What enemies have fired: over the horde, in a colour and a shape of its own. */
export function drawHostileShots(
  { view, airStreaks, topSprites, looks }: WorldPainter,
  { run, fraction }: Moment,
): void {
  const { count, x, y, prevX, prevY, vx, vy } = run.state(hostileShots);
  const glare: Rgb = [glaring(HOSTILE_COLOUR[0]), glaring(HOSTILE_COLOUR[1]), glaring(HOSTILE_COLOUR[2])];
  for (let row = 0; row < count; row++) {
    const atX = lerp(prevX[row], x[row], fraction);
    const atY = lerp(prevY[row], y[row], fraction);
    if (!view.shows(atX, atY, 30)) continue;
    airStreaks.put(atX - vx[row] * 0.05, atY - vy[row] * 0.05, atX, atY, 21, HOSTILE_COLOUR, 1, 0.3, 0);
    airStreaks.shadow(atX, atY, 17, 0.85);
    topSprites.put(looks.props.hostileShot, atX, atY, vx[row], vy[row], HOSTILE_SHOT_RADIUS + 4, glare, 1, 0, 0.22);
  }
}
