import type { Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { Batch, createMaterial, Painter, QUAD } from '@fourship/kit/view/draw';
import { accessState } from '../state.ts';

/** Enough of the floor is left to show motion, and a nebula's currents. */
const VEIL = {
  vertex: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
  fragment: 'void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, 0.68); }',
};

/** For high contrast: darkens the sky and the floor, under everything that can be hit or picked up. */
export default function createVeilLayer(host: Host): Layer {
  const [painter, { highContrast }] = [new Painter(host), host.get(accessState)];
  let veil: Batch | undefined;
  return painter.layer({
    draw() {
      if (!highContrast.value) return;
      veil ??= painter.add(new Batch(createMaterial(painter.stage.scene, 'veil', VEIL), QUAD, 1, 'ground', 'backing'));
      veil.add();
    },
  });
}
