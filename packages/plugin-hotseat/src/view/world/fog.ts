import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Point, Run } from '@fourship/core/sim';
import { Batch, createMaterial, QUAD, type Painter } from '@fourship/kit/view/draw';
import { briefing, SECTOR_LIMITS } from '../../sim/briefing.ts';
import { CELL, cellsAcross } from '../../sim/chart.ts';
import { chart } from '../../sim/state.ts';
import { sensorRange } from '../../sim/systems/scan-sector.ts';

const TEXELS = SECTOR_LIMITS.max / CELL;
const CLAMP = 0;
/** Seconds in which a newly charted cell clears. */
const CLEARING_SECONDS = 0.25;

// first: the middle of the view, and how far to cover each way.
const vertex = `
varying vec2 world;
void main() {
  world = first.xy + position.xy * first.zw;
  gl_Position = viewProjection * vec4(world, 0.0, 1.0);
}`;

// sensor: the pilot's x and y, the range, and seconds. Charted space is dim, and the rest is a bank of cloud.
const fragment = `
uniform vec4 sensor;
uniform float halfSide;
uniform sampler2D charted;
varying vec2 world;
void main() {
  float gap = distance(world, sensor.xy) - sensor.z;
  vec2 drift = world * 0.004 + sensor.w * vec2(0.09, 0.05);
  vec2 curl = drift + 0.7 * sin(drift.yx * 1.7);
  float cloud = 0.5 + 0.3 * sin(curl.x * 2.3) * sin(curl.y * 1.9) + 0.2 * sin(curl.x * 4.1 + curl.y * 5.3);
  float known = smoothstep(0.2, 0.8, texture2D(charted, (world + halfSide) / ${SECTOR_LIMITS.max}.0).r + 0.3 * cloud - 0.15);
  float shade = smoothstep(-60.0, 0.0, gap);
  vec3 bank = mix(vec3(0.012, 0.01, 0.035), vec3(0.075, 0.05, 0.16), cloud * cloud);
  vec3 rim = vec3(0.1, 0.34, 0.5) * (0.7 * max(0.0, 1.0 - abs(gap) / 2.0) + 0.16 * shade * step(gap, 0.0));
  gl_FragColor = vec4(bank * shade * (1.0 - known) + rim, shade * mix(1.0, 0.62, known));
}`;

/** The dark beyond sensor range. It is scenery: what it covers has already been left undrawn. */
export interface Fog {
  /** Takes the chart as it is, and keeps nothing of the last. */
  reset(run: Run): void;
  draw(run: Run, pilot: Point, seconds: number, clock: number): void;
}

/** Makes the fog. */
export function createFog(painter: Painter): Fog {
  const { scene } = painter.stage;
  const texels = new Uint8Array(TEXELS * TEXELS * 4);
  const texture = RawTexture.CreateRGBATexture(texels, TEXELS, TEXELS, scene, false, false);
  texture.wrapU = texture.wrapV = CLAMP;
  const program = { vertex, fragment, uniforms: ['sensor', 'halfSide'], samplers: ['charted'] };
  const material = createMaterial(scene, 'fog', program).setTexture('charted', texture);
  const sheet = painter.add(new Batch(material, QUAD, 1, 'fog'));

  function clearCharted(run: Run, rise: number): void {
    const across = cellsAcross(run.get(briefing).sector.size);
    const { explored, count } = run.state(chart);
    for (let cell = 0; cell < count; cell++) {
      const at = 4 * (Math.floor(cell / across) * TEXELS + (cell % across));
      texels[at] = explored[cell] ? Math.min(255, texels[at] + rise) : 0;
    }
    texture.update(texels);
  }

  return {
    reset(run) {
      texels.fill(0);
      clearCharted(run, 255);
      material.setFloat('halfSide', run.get(briefing).sector.size / 2);
    },
    draw(run, { x, y }, seconds, clock) {
      const { pose, view } = painter.stage;
      clearCharted(run, (255 * seconds) / CLEARING_SECONDS);
      material.setVector4('sensor', { x, y, z: run.tuned(sensorRange), w: clock });
      sheet.push(pose.x, pose.y, view.width / pose.zoom, view.height / pose.zoom);
    },
  };
}
