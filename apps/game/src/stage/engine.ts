import { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Signal } from '@fourship/kit/sim';

/** Takes over a canvas's WebGL context, and says in `lost` whenever the browser takes it away or brings it back. */
export function createEngine(
  canvas: HTMLCanvasElement,
  attributes: WebGLContextAttributes,
  lost: Signal<boolean>,
): Engine {
  const engine = new Engine(canvas, attributes.antialias, { ...attributes });
  engine.onContextLostObservable.add(() => (lost.value = true));
  engine.onContextRestoredObservable.add(() => (lost.value = false));
  return engine;
}
