import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { BloomEffect } from '@babylonjs/core/PostProcesses/bloomEffect.js';
import { PostProcessRenderPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/postProcessRenderPipeline.js';
import '@babylonjs/core/PostProcesses/RenderPipeline/postProcessRenderPipelineManagerSceneComponent.js';

/** The glow around everything bright. */
export interface Bloom {
  /** `samples` is the antialiasing of the picture under it, which no longer goes straight to the canvas. */
  set(on: boolean, samples: number): void;
}

const BLUR_SCALE = 0.5;
const WEIGHT = 0.9;
const THRESHOLD = 0.25;
/** The blur's width as a share of the picture's height, so that it looks the same at every resolution. */
const KERNEL_SHARE = 64 / 720;

/** Bloom for a camera, off at first. */
export function createBloom(camera: Camera): Bloom {
  const scene = camera.getScene();
  const effect = new BloomEffect(scene, BLUR_SCALE, WEIGHT, 64);
  effect.threshold = THRESHOLD;
  const pipeline = new PostProcessRenderPipeline(scene.getEngine(), 'bloom');
  pipeline.addEffect(effect);
  const pipelines = scene.postProcessRenderPipelineManager;
  pipelines.addPipeline(pipeline);
  let attached = false;
  let wanted = { on: false, samples: 1 };

  scene.onBeforeRenderObservable.add(() => {
    // Through passes whose shaders are still compiling, nothing would reach the canvas.
    const on = wanted.on && (attached || effect._isReady());
    if (on && !attached) pipelines.attachCamerasToRenderPipeline(pipeline.name, camera);
    if (!on && attached) pipelines.detachCamerasFromRenderPipeline(pipeline.name, camera);
    attached = on;
    const first = on ? effect.getPostProcesses(camera)?.[0] : undefined;
    if (first && first.samples !== wanted.samples) first.samples = wanted.samples;
  });

  return {
    set(on, samples) {
      wanted = { on, samples };
      // Each width is another shader, so dragging a window's edge must not ask for every one.
      if (on) effect.kernel = 16 * Math.min(8, Math.ceil((scene.getEngine().getRenderHeight() * KERNEL_SHARE) / 16));
    },
  };
}
