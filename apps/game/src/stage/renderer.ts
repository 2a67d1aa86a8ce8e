import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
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

/** An empty scene on an engine's canvas. */
export function createRenderer(engine: Engine): Renderer {
  const scene = new Scene(engine);
  scene.clearColor = VOID;
  scene.detachControl();
  // Most batches are empty at any moment, and Babylon would prepare each one before it asked whether it shows.
  scene.getActiveMeshCandidates = () => {
    const data = scene.meshes.filter((mesh) => mesh.isVisible || mesh.hasInstances);
    return { data, length: data.length };
  };
  engine.getRenderingCanvas()?.removeAttribute('tabindex');

  const camera = new TargetCamera('camera', Vector3.Zero(), scene);
  camera.upVector.set(0, -1, 0);
  camera.rotation.y = Math.PI;
  Object.assign(camera, { fov: FIELD_OF_VIEW, minZ: 50, maxZ: 20_000 });

  let glow = { on: false, samples: 1 };
  let bloom: Bloom | undefined;
  let askedForBloom = false;

  /** The first frames go without a glow, and so does the rest of a visit whose network has gone by then. */
  async function loadBloom(): Promise<void> {
    askedForBloom = true;
    const [fetched] = await Promise.allSettled([import('./bloom.ts')]);
    if (fetched.status === 'fulfilled') bloom = fetched.value.createBloom(camera);
    bloom?.set(glow.on, glow.samples);
  }

  return {
    scene,
    fit(scale, glows, samples) {
      engine.setHardwareScalingLevel(1 / scale);
      glow = { on: glows, samples };
      bloom?.set(glows, samples);
    },
    look: (x, y, height) => void camera.position.set(x, y, height / 2 / Math.tan(FIELD_OF_VIEW / 2)),
    paint() {
      engine._drawCalls.fetchNewFrame();
      engine.beginFrame();
      scene.render();
      engine.endFrame();
      if (glow.on && !askedForBloom) void loadBloom();
      return engine._drawCalls.current;
    },
    blank() {
      engine.restoreDefaultFramebuffer();
      engine.clear(VOID, true, true);
    },
  };
}
