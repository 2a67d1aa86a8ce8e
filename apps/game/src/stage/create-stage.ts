import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { defineService, type Service } from '@fourship/core/sim';
import { viewSizeFor, type CameraPose, type Preferences, type Stage } from '@fourship/core/view';
import { refusal } from '@fourship/kit/sim';
import type { SettingsStore } from '../settings/store.ts';
import { createBloom } from './bloom.ts';
import { createGovernor, QUALITY_LEVELS } from './quality.ts';
import { createShake } from './shake.ts';

/** The stage, as the frame loop holds it. */
export interface GameStage extends Stage {
  readonly pose: CameraPose;
  readonly engine: Engine;
  /** Of the last drawn frame. */
  readonly drawCalls: number;
  /** Draws the scene, `seconds` of game time after the last frame. */
  render(seconds: number): void;
  /** Stands in for `render` while nothing moves. The canvas keeps its picture, so this draws only now and then. */
  rest(): void;
  /** Stops any shake, for a picture that has jumped. */
  settle(): void;
  /** Wipes the canvas. */
  blank(): void;
  /** Takes the real time between two drawn frames, and steps the quality down or up to suit. */
  noteFrame(seconds: number): void;
}

/** The stage with the app's own controls. */
export const gameStage: Service<GameStage> = defineService('game.stage');

/** Radians from the top of the picture to the bottom. Narrow, so that ships at the edge do not lean. */
const FIELD_OF_VIEW = 0.6;
/** A shader or a model may arrive while the picture is at rest. */
const MAX_RESTED_FRAMES = 45;
const VOID = new Color4(0.012, 0.016, 0.047, 1);

function createEngine(canvas: HTMLCanvasElement, antialias: boolean): Engine {
  try {
    return new Engine(canvas, antialias, { alpha: false, stencil: false, powerPreference: 'high-performance' });
  } catch {
    throw refusal(
      'no-webgl',
      'This browser has no WebGL, which the game is drawn with. Switch on hardware acceleration in its settings, or try another browser.',
    );
  }
}

/** A Babylon scene seen from straight above, in the world's own coordinates. */
export function createStage(
  canvas: HTMLCanvasElement,
  settings: SettingsStore,
  preferences: Preferences,
  query: URLSearchParams,
): GameStage {
  const effects = query.get('effects') !== 'off';
  // With no graphics card, painting is nearly all of a frame's cost, and a script that reads no pixel can do without.
  const paints = query.get('draw') !== 'off';
  // Bloom's passes do their own antialiasing. The canvas's could not be dropped when frames are slow.
  const engine = createEngine(canvas, effects && !settings.current.bloom);
  const scene = new Scene(engine);
  scene.clearColor = VOID;
  scene.detachControl();
  canvas.removeAttribute('tabindex');

  const camera = new TargetCamera('camera', Vector3.Zero(), scene);
  camera.upVector.set(0, -1, 0);
  camera.rotation.y = Math.PI;
  Object.assign(camera, { fov: FIELD_OF_VIEW, minZ: 50, maxZ: 20_000 });

  const bloom = effects ? createBloom(camera) : undefined;
  const governor = createGovernor();
  const shake = createShake();
  const adapts = (): boolean => settings.current.autoQuality && query.get('quality') !== 'fixed';
  let stale = true;
  let pixelRatio = 0;
  let restedFrames = 0;

  const stage: { -readonly [Key in keyof GameStage]: GameStage[Key] } = {
    scene,
    engine,
    view: viewSizeFor(16 / 9),
    screen: { width: 1280, height: 720 },
    pose: { x: 0, y: 0, zoom: 1 },
    detail: 1,
    drawCalls: 0,
    toScreen(x, y, out) {
      const { pose, screen, view } = stage;
      const pixelsPerUnit = (screen.height * pose.zoom) / view.height;
      out.x = screen.width / 2 + (x - pose.x) * pixelsPerUnit;
      out.y = screen.height / 2 + (y - pose.y) * pixelsPerUnit;
      return out;
    },
    shake(strength) {
      if (settings.current.shake && !preferences.reducedMotion) shake.add(strength);
    },
    settle: shake.stop,
    render(seconds) {
      restedFrames = 0;
      // A window that is dragged to another screen can change its pixel ratio and keep its size.
      if (stale || pixelRatio !== devicePixelRatio) fitCanvas();
      const offset = shake.advance(seconds);
      const height = stage.view.height / stage.pose.zoom / 2 / Math.tan(FIELD_OF_VIEW / 2);
      camera.position.set(stage.pose.x + offset.x, stage.pose.y + offset.y, height);
      if (!paints) return;
      engine._drawCalls.fetchNewFrame();
      engine.beginFrame();
      scene.render();
      engine.endFrame();
      stage.drawCalls = engine._drawCalls.current;
    },
    rest() {
      if (stale || ++restedFrames >= MAX_RESTED_FRAMES) stage.render(0);
    },
    blank() {
      engine.restoreDefaultFramebuffer();
      engine.clear(VOID, true, true);
    },
    noteFrame(seconds) {
      if (adapts() && governor.note(seconds * 1000)) stale = true;
    },
  };

  /** Resizing wipes the canvas, so it waits for the frame that will paint it again. */
  function fitCanvas(): void {
    stale = false;
    pixelRatio = devicePixelRatio;
    const quality = QUALITY_LEVELS[adapts() ? governor.level : 0];
    stage.detail = quality.detail;
    engine.setHardwareScalingLevel(1 / (Math.min(pixelRatio, quality.maxPixelRatio) * quality.resolution));
    bloom?.set(quality.bloom && settings.current.bloom, quality.samples);
  }

  function measure(): void {
    stage.screen = { width: Math.max(1, canvas.clientWidth), height: Math.max(1, canvas.clientHeight) };
    stage.view = viewSizeFor(stage.screen.width / stage.screen.height);
    stale = true;
  }

  measure();
  new ResizeObserver(measure).observe(canvas);
  settings.changed.on(() => (stale = true));
  return stage;
}
