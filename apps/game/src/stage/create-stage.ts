import { defineService, FourshipError, type Service } from '@fourship/core/sim';
import { viewSizeFor, type CameraPose, type Preferences, type Stage } from '@fourship/core/view';
import { onChange, signal, type ReadonlySignal } from '@fourship/kit/sim';
import type { SettingsStore } from '../settings/store.ts';
import { openContext } from './context.ts';
import { createGovernor, QUALITY_LEVELS } from './quality.ts';
import type { Renderer } from './renderer.ts';
import { createShake } from './shake.ts';

/** The stage, as the frame loop holds it. */
export interface GameStage extends Stage {
  readonly pose: CameraPose;
  readonly canvas: HTMLCanvasElement;
  /** Resolves once there is a `scene`. If `load` fails, it never does. */
  readonly ready: Promise<void>;
  /** Whether the browser has taken the picture away for now. */
  readonly lost: ReadonlySignal<boolean>;
  /** Of the last drawn frame. */
  readonly drawCalls: number;
  /** Makes the scene, the first time that it is called. With no WebGL, it throws at once. */
  load(): Promise<void>;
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

/** A shader or a model may arrive while the picture is at rest. */
const MAX_RESTED_FRAMES = 45;

/** How the world is framed, which is known at once, and a scene to draw it in, which the title does not wait for. */
export function createStage(
  canvas: HTMLCanvasElement,
  settings: SettingsStore,
  preferences: Preferences,
  query: URLSearchParams,
): GameStage {
  const effects = query.get('effects') !== 'off';
  // With no graphics card, painting is nearly all of a frame's cost, and a script that reads no pixel can do without.
  const paints = query.get('draw') !== 'off';
  const governor = createGovernor();
  const shake = createShake();
  const adapts = (): boolean => settings.current.autoQuality && query.get('quality') !== 'fixed';
  const [lost, loaded] = [signal(false), signal(false)];
  let renderer: Renderer | undefined;
  let loading: Promise<void> | undefined;
  let stale = true;
  let pixelRatio = 0;
  let restedFrames = 0;

  const stage: { -readonly [Key in keyof GameStage]: GameStage[Key] } = {
    get scene() {
      if (renderer) return renderer.scene;
      throw new FourshipError('The scene has not loaded yet: use it from a world layer.');
    },
    canvas,
    lost,
    ready: new Promise((resolve) => onChange(loaded, () => resolve())),
    // Bloom's passes do their own antialiasing. The canvas's could not be dropped when frames are slow.
    load: () => (loading ??= loadRenderer(openContext(canvas, effects && !settings.current.bloom))),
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
      if (!renderer) return;
      restedFrames = 0;
      // A window that is dragged to another screen can change its pixel ratio and keep its size.
      if (stale || pixelRatio !== devicePixelRatio) fitCanvas(renderer);
      const offset = shake.advance(seconds);
      const { pose, view } = stage;
      renderer.look(pose.x + offset.x, pose.y + offset.y, view.height / pose.zoom);
      if (paints) stage.drawCalls = renderer.paint();
    },
    rest() {
      if (stale || ++restedFrames >= MAX_RESTED_FRAMES) stage.render(0);
    },
    blank: () => renderer?.blank(),
    noteFrame(seconds) {
      if (adapts() && governor.note(seconds * 1000)) stale = true;
    },
  };

  async function loadRenderer(attributes: WebGLContextAttributes): Promise<void> {
    const [engine, { createRenderer }] = await Promise.all([
      import(/* preload: flight */ './engine.ts').then(({ createEngine }) => createEngine(canvas, attributes, lost)),
      import(/* preload: scene */ './renderer.ts'),
    ]);
    renderer = createRenderer(engine);
    // In the first frame, this would have the browser lay the HUD out before anything was sent to be drawn.
    fitCanvas(renderer);
    canvas.toggleAttribute('data-ready', true);
    loaded.value = true;
  }

  /** Resizing wipes the canvas, so it waits for the frame that will paint it again. */
  function fitCanvas({ fit }: Renderer): void {
    stale = false;
    pixelRatio = devicePixelRatio;
    const quality = QUALITY_LEVELS[adapts() ? governor.level : 0];
    stage.detail = quality.detail;
    const scale = Math.min(pixelRatio, quality.maxPixelRatio) * quality.resolution;
    fit(scale, effects && quality.bloom && settings.current.bloom, quality.samples);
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
