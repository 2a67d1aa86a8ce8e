import { createRandom, DT, TAU, type Host } from '@fourship/core/sim';
import type { Colour, Layer, Moment } from '@fourship/core/view';
import { sceneries } from '@fourship/kit/view';
import { BLACK, Painter } from '@fourship/kit/view/draw';
import { CURRENT_REACH } from '../../sim/terrain/nebula.ts';
import type { Storm } from '../../sim/terrain/storms.ts';
import { Backdrop, type BackdropProgram } from '../backdrop.ts';
import { isOn, terrainOf } from '../terrain-of.ts';
import { NEBULA_ART } from '../art/nebula.ts';
import { NEBULA_SCORE } from './score.ts';
import { CLOUD_SIZE, createWeather } from './weather.ts';

const ORCHID: Colour = [0.85, 0.4, 1];
const LIGHTNING: Colour = [0.6, 0.66, 1];

/** Each storm lights up once in this many seconds, and fades over a part of them. */
const THUNDER_SECONDS = 2.6;
const FADE = 0.25;

/** Two sheets of gas at different depths, with bright threads where it folds. */
const GAS: BackdropProgram = {
  hues: { magenta: [1, 0.14, 0.86] },
  soft: `
  vec2 deep = (offset + middle * 0.2) * 0.0017;
  vec2 near = (offset + middle * 0.5) * 0.0026;
  deep += 0.9 * vec2(noise(deep * 1.7 + time * 0.02), noise(deep * 1.7 + 9.0));
  near += 0.8 * vec2(noise(near * 1.3 + 4.0), noise(near * 1.3 - time * 0.03));
  float body = smoothstep(0.18, 0.78, clouds(deep));
  float veil = clouds(near + 20.0);
  vec3 hue = mix(magenta * 0.29, vec3(0.04, 0.1, 0.3), smoothstep(0.42, 0.8, noise(deep * 1.3 + 3.0)));
  tint = vec4(vec3(0.022, 0.004, 0.045) + hue * body * (0.35 + veil), 0.0);
  own.xy = vec2(veil, body);`,
  crisp: `
  float fold = max(0.0, 1.0 - abs(own.x - 0.56) * 11.0);
  colour.rgb += vec3(0.12, 0.04, 0.12) * fold * fold * own.y;`,
};

/** Paints the gas, the currents and the storms. */
export default function createNebulaLayer(host: Host): Layer {
  host.get(sceneries).add({ when: isOn('nebula'), grid: BLACK, wall: ORCHID, clouds: false, score: NEBULA_SCORE });
  host.get(sceneries).addArt(NEBULA_ART);
  const painter = new Painter(host);
  const gas = new Backdrop(painter, 'nebula-gas', 'sky', GAS);
  const { currents, storms, lamps } = createWeather(painter);
  const bolts = painter.streaks('effects');

  function drawStorm({ x, y, radius }: Storm, index: number, seconds: number, lamp: number): void {
    const cycle = seconds / THUNDER_SECONDS + index * 0.37;
    const flash = painter.preferences.flashes ? Math.max(0, 1 - (cycle % 1) / FADE) : 0;
    const random = createRandom(Math.floor(cycle) * 64 + index, 'lightning');
    const [atX, atY, heading] = [random.between(-0.4, 0.4), random.between(-0.4, 0.4), random.next() * TAU];
    storms.push(x, y, radius, seconds, atX, atY, flash * 0.5, lamp);
    for (let fork = 0; fork < 3 && flash > 0; fork++) {
      let [fromX, fromY] = [x + atX * radius, y + atY * radius];
      for (let step = 0; step < 5; step++) {
        const angle = heading + fork * 2.1 + random.between(-0.9, 0.9);
        const [toX, toY] = [fromX + Math.cos(angle) * radius * 0.11, fromY + Math.sin(angle) * radius * 0.11];
        bolts.put(fromX, fromY, toX, toY, 3.4 - step * 0.4, LIGHTNING, flash * 0.6, 1, 0.3);
        [fromX, fromY] = [toX, toY];
      }
    }
  }

  function draw(moment: Moment): void {
    const { run, fraction } = moment;
    const nebula = terrainOf(run, 'nebula');
    const seconds = (run.time - 1 + fraction) * DT;
    gas.show();
    for (const { x, y, radius, way } of nebula.currents) {
      if (!painter.view.holds(x, y, radius + CURRENT_REACH)) continue;
      currents.push(x, y, radius, (seconds * nebula.params.currentSpeed) / radius / Math.PI, CURRENT_REACH, way);
    }
    for (const pilot of run.pilots.slots) {
      const { x, y } = pilot.present ? moment.positionOf(pilot) : pilot;
      lamps.splice(pilot.slot * 4, 3, x, y, Number(pilot.present));
    }
    nebula.storms().forEach((storm, index) => {
      if (painter.view.holds(storm.x, storm.y, storm.radius * CLOUD_SIZE))
        drawStorm(storm, index, seconds, nebula.params.lamp);
    });
  }

  return painter.layer({ draw });
}
