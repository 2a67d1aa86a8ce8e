import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Signal } from '@fourship/kit/sim';
import type { Bloom } from './bloom.ts';

/** A Babylon scene seen from straight above, in the world's own coordinates. */
export interface Renderer {
  readonly scene: Scene;
  /** Sets the drawn pixels for each CSS pixel, and the glow with its antialiasing. It wipes the canvas. */
  readonly fit: (scale: number, glows: boolean, samples: number) => void;
  /** Centres the picture on a point, with this many world units from its top to its bottom. */
  look(x: number, y: number, height: number): void;
  /** Returns how many draw calls it took. */
  paint(): number;
  blank(): void;
}

/** Radians from the top of the picture to the bottom. Narrow, so that ships at the edge do not lean. */
const FIELD_OF_VIEW = 0.6;
const VOID = new Color4(0.012, 0.016, 0.047, 1);

/** Takes over a canvas's WebGL context, and says in `lost` whenever the browser takes it away or brings it back. */
export function createRenderer(
  canvas: HTMLCanvasElement,
  attributes: WebGLContextAttributes,
  lost: Signal<boolean>,
): Renderer {
  const engine = new Engine(canvas, attributes.antialias, { ...attributes });
  engine.onContextLostObservable.add(() => (lost.value = true));
  engine.onContextRestoredObservable.add(() => (lost.value = false));
  const scene = new Scene(engine);
  scene.clearColor = VOID;
  scene.detachControl();
  canvas.removeAttribute('tabindex');

  const camera = new TargetCamera('camera', Vector3.Zero(), scene);
  camera.upVector.set(0, -1, 0);
  camera.rotation.y = Math.PI;
  Object.assign(camera, { fov: FIELD_OF_VIEW, minZ: 50, maxZ: 20_000 });

  let bloom: Promise<Bloom | undefined> | undefined;

  /** The first frames go without a glow, and so does the rest of a visit whose network has gone by then. */
  async function loadBloom(): Promise<Bloom | undefined> {
    const [fetched] = await Promise.allSettled([import('./bloom.ts')]);
    return fetched.status === 'fulfilled' ? fetched.value.createBloom(camera) : undefined;
  }

  return {
    scene,
    fit(scale, glows, samples) {
      engine.setHardwareScalingLevel(1 / scale);
      if (glows) bloom ??= loadBloom();
      void bloom?.then((loaded) => loaded?.set(glows, samples));
    },
    look: (x, y, height) => void camera.position.set(x, y, height / 2 / Math.tan(FIELD_OF_VIEW / 2)),
    paint() {
      engine._drawCalls.fetchNewFrame();
      engine.beginFrame();
      scene.render();
      engine.endFrame();
      return engine._drawCalls.current;
    },
    blank() {
      engine.restoreDefaultFramebuffer();
      engine.clear(VOID, true, true);
    },
  };
}
