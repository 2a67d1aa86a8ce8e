import { MAX_PILOTS, TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import { PILOT_COLOURS, type Layer } from '@fourship/core/view';
import { Batch, createMaterial, Painter, ribbon } from '@fourship/kit/view/draw';
import { findStrains } from './strains.ts';

// first: the centre and the ship. second: colour and tension. third: how far the chevrons have drifted.
const vertex = `
varying vec4 place;
varying vec4 tint;
void main() {
  vec2 span = first.zw - first.xy;
  float reach = max(length(span), 1.0);
  vec2 across = vec2(-span.y, span.x) / reach;
  place = vec4(position.xy, reach, third.x);
  tint = second;
  gl_Position = viewProjection * vec4(first.xy + span * position.x + across * position.y * 9.0, 0.0, 1.0);
}`;

// A thread with chevrons that point, and drift, back towards the group.
const fragment = `
varying vec4 place;
varying vec4 tint;
void main() {
  float fromCentre = place.x * place.z;
  float aside = abs(place.y);
  float thread = 1.0 - smoothstep(0.04, 0.22, aside);
  float wave = abs(fract((fromCentre - aside * 9.0) / 56.0 + place.w) - 0.5);
  float chevron = (1.0 - smoothstep(0.015, 0.05, wave)) * (1.0 - smoothstep(0.55, 0.8, aside));
  float taper = mix(0.3, 1.0, place.x) * smoothstep(22.0, 50.0, place.z - fromCentre);
  gl_FragColor = vec4(tint.rgb * tint.a * taper * (0.3 * thread + 0.4 * chevron), 0.0);
}`;

/** Draws a faint line from each straining pilot to the centre of their group. */
export default function createStrainLayer(host: Host): Layer {
  const painter = new Painter(host);
  const material = createMaterial(painter.stage.scene, 'tether', { vertex, fragment });
  const threads = painter.add(new Batch(material, ribbon(1), MAX_PILOTS, 'ground', 'lines'));
  return painter.layer({
    draw(moment) {
      const seconds = (moment.run.time + moment.fraction) / TICKS_PER_SECOND;
      const drift = painter.preferences.reducedMotion ? 0 : seconds % 1;
      for (const { slot, centre, ship, tension } of findStrains(moment)) {
        threads.push(centre.x, centre.y, ship.x, ship.y, ...PILOT_COLOURS[slot], tension, drift);
      }
    },
  });
}
