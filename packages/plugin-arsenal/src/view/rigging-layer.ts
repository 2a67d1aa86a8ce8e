import { isLive, lerp, type Host } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { settingValues } from '@fourship/kit/view';
import { Painter, type Rings } from '@fourship/kit/view/draw';
import {
  art,
  earlyVolleys,
  ELEMENT_COLOURS,
  field,
  friendlyEffects,
  hulls,
  weapons,
  type Rgb,
} from '@fourship/plugin-survival/contract';
import { swept, type Sweep } from '../sim/events.ts';
import { traitStates } from '../sim/trait-state.ts';
import { postAngle } from '../sim/weapons/corral.ts';

const SWEEP_SECONDS = 0.24;
const MOST_SWEEPS = 48;
const LINK_LENGTH = 16;

/** A blade's edge that runs through its arc, and fades behind. */
function drawSweep(rings: Rings, { x, y, radius, angle, span }: Sweep, colour: Rgb, done: number): void {
  const reached = span * Math.min(1, 0.35 + done * 2.5);
  rings.put(x, y, radius, colour, 1.2 * (1 - done), radius * 0.45, 0.4, angle - span / 2, reached);
  rings.put(x, y, radius * 0.72, colour, 0.5 * (1 - done), 3, 0, angle - span / 2, reached * 0.8);
}

/** What survival cannot draw from a shot's row alone: slashes, chains, fence posts and the fields round hulls. */
export default function createRiggingLayer(host: Host): Layer {
  const painter = new Painter(host);
  const pictures = host.get(art);
  const rings = painter.rings('effects', 256);
  const lines = painter.lines('ground', 2048);
  let sweeps: (Sweep & { colour: Rgb; at: number })[] = [];

  function drawChain(x: number, y: number, x2: number, y2: number, colour: Rgb): void {
    const links = Math.min(40, Math.ceil(Math.hypot(x2 - x, y2 - y) / LINK_LENGTH));
    for (let link = 0; link < links; link++) {
      const [from, to] = [(link + 0.2) / links, (link + 0.8) / links];
      lines
        .pen(colour, 0.55, link % 2 ? 4 : 7)
        .line(lerp(x, x2, from), lerp(y, y2, from), lerp(x, x2, to), lerp(y, y2, to));
    }
  }

  function drawRigging(moment: Moment): void {
    const { run, fraction } = moment;
    const game = run.get(field);
    const { shots } = game;
    const rows = run.content(weapons);
    for (let shot = 0; shot < shots.count; shot++) {
      const row = rows.at(shots.weapon[shot]);
      const isFlail = row?.behaviour === 'flail' || row?.behaviour === 'bursting-flail';
      if (!isFlail && row?.behaviour !== 'fence' && row?.behaviour !== 'cage') continue;
      const x = lerp(shots.prevX[shot], shots.x[shot], fraction);
      const y = lerp(shots.prevY[shot], shots.y[shot], fraction);
      if (!painter.view.shows(x, y, 300)) continue;
      const colour = pictures.colour(row);
      if (isFlail) {
        const ship = moment.positionOf(run.pilots.slots[shots.owner[shot]]);
        drawChain(ship.x, ship.y, x, y, colour);
        continue;
      }
      const { area = 0, count = 0 } = game.readout(shots.owner[shot]).weapons.at(shots.tally[shot]) ?? {};
      for (let post = 0; post < count; post++) {
        const [from, to] = [postAngle(post, count), postAngle(post + 1, count)];
        const [postX, postY] = [x + Math.cos(from) * area, y + Math.sin(from) * area];
        rings.put(postX, postY, 7, colour, 1, 7, 0.8);
        // A steady wire, so that the fence does not blink between its pulses.
        lines.pen(colour, 0.6, 5).line(postX, postY, x + Math.cos(to) * area, y + Math.sin(to) * area);
      }
    }
  }

  function drawAuras(moment: Moment): void {
    const { run } = moment;
    for (const pilot of run.pilots.present) {
      const { trait } = run.content(hulls)[run.get(field).ships[pilot.slot].hull];
      const { aura, element } = run.state(traitStates)[pilot.slot];
      if (aura === 0 || !isLive(pilot) || (trait !== 'dig-in' && trait !== 'prime')) continue;
      const place = moment.positionOf(pilot);
      if (!painter.view.shows(place.x, place.y, aura)) continue;
      lines
        .pen(ELEMENT_COLOURS[element], 0.4, 4)
        .ring(place, aura, element ? 20 : 4, element ? 0.4 : 0.8, element ? painter.time * 0.3 : 0);
    }
  }

  function draw(moment: Moment): void {
    drawRigging(moment);
    drawAuras(moment);
    while (sweeps.length > 0 && painter.time - sweeps[0].at >= SWEEP_SECONDS) sweeps.shift();
    for (const sweep of sweeps) drawSweep(rings, sweep, sweep.colour, (painter.time - sweep.at) / SWEEP_SECONDS);
  }

  return painter.layer({
    reset: () => void (sweeps = []),
    draw: (moment) => painter.faded(host.get(settingValues).get(friendlyEffects), () => draw(moment)),
    listeners: [
      host.get(earlyVolleys).hearEarly(
        painter.on(swept, (sweep, run) => {
          const colour = pictures.colour(run.get(field).readout(sweep.pilot).weapons[0].row);
          if (sweeps.length < MOST_SWEEPS) sweeps.push({ ...sweep, colour, at: painter.time });
        }),
      ),
    ],
  });
}
