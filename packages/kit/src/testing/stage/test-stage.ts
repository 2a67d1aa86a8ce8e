import { NullEngine, NullEngineOptions } from '@babylonjs/core/Engines/nullEngine.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { CameraPose, Size, Stage } from '@fourship/core/view';
import { INSTANCE_FLOATS } from '../../view/draw/batch.ts';

Logger.LogLevels = Logger.WarningLogLevel;

/** One batch as it would be painted. Each instance is its twelve numbers, of which the first two are x and y. */
export interface DrawnBatch {
  /** Its material's: `rings`, `streaks`, `lines`, `sprites`, `solids`, or a plugin's own. */
  readonly name: string;
  readonly instances: number[][];
}

/** A real Babylon scene that paints no pixel. No camera moves it: a test sets `pose`, `view` and the rest. */
export interface TestStage extends Stage {
  readonly pose: CameraPose;
  view: Size;
  screen: Size;
  detail: number;
  /** The strength of each shake so far. */
  readonly shakes: number[];
  /** The visible batches, from back to front. Each is one draw call. */
  readonly drawn: () => DrawnBatch[];
  /** The instances of every visible batch of this name. */
  readonly instancesOf: (name: string) => number[][];
}

/** A stage of 1280×720 that looks at the origin. */
export function createTestStage(): TestStage {
  const engine = new NullEngine(Object.assign(new NullEngineOptions(), { renderWidth: 1280, renderHeight: 720 }));
  const uploaded = new Map<unknown, Float32Array>();
  engine.updateDynamicVertexBuffer = (buffer, data) => {
    if (data instanceof Float32Array) uploaded.set(buffer, data);
  };

  function instancesIn(mesh: Mesh): number[][] {
    const data = uploaded.get(mesh.getVertexBuffer('first')?.getBuffer()) ?? new Float32Array();
    return Array.from({ length: mesh.forcedInstanceCount }, (_, index) => [
      ...data.subarray(index * INSTANCE_FLOATS, (index + 1) * INSTANCE_FLOATS),
    ]);
  }

  const stage: TestStage = {
    scene: new Scene(engine),
    view: { width: 1280, height: 720 },
    screen: { width: 1280, height: 720 },
    pose: { x: 0, y: 0, zoom: 1 },
    detail: 1,
    shakes: [],
    shake: (strength) => void stage.shakes.push(strength),
    toScreen(x, y, out) {
      const { pose, screen, view } = stage;
      const pixelsPerUnit = (screen.height * pose.zoom) / view.height;
      out.x = screen.width / 2 + (x - pose.x) * pixelsPerUnit;
      out.y = screen.height / 2 + (y - pose.y) * pixelsPerUnit;
      return out;
    },
    drawn: () =>
      stage.scene.meshes
        .filter((mesh) => mesh instanceof Mesh)
        .filter(({ isVisible }) => isVisible)
        .sort((a, b) => a.renderingGroupId - b.renderingGroupId || a.alphaIndex - b.alphaIndex)
        .map((mesh) => ({ name: mesh.name, instances: instancesIn(mesh) })),
    instancesOf: (name) => stage.drawn().flatMap((batch) => (batch.name === name ? batch.instances : [])),
  };
  return stage;
}
