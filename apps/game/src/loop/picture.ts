import {
  defineService,
  lerp,
  MAX_PILOTS,
  type Driver,
  type Host,
  type Pilot,
  type Point,
  type Service,
} from '@fourship/core/sim';
import { worldLayers, type Moment } from '@fourship/core/view';
import { signal, type ReadonlySignal } from '@fourship/kit/sim';
import { backdropShift } from '@fourship/kit/view';
import type { GameStage } from '../stage/create-stage.ts';
import { createFraming } from './framing.ts';
import { createLayers, worldSources, type LayerSource } from './layers.ts';
import { pluginFaults } from './plugin-faults.ts';

/** Everything that shows or sounds a run: the camera, the world layers and the HUD. */
export interface Picture {
  /** Whether the scene has loaded. */
  readonly staged: ReadonlySignal<boolean>;
  /** Whether all that the run needs has loaded. */
  readonly ready: boolean;
  /** Starts afresh on the driver's run as it now stands: after a new run, a seek or a resync. */
  cutTo(driver: Driver, backdrop: boolean): void;
  /** Sends out the events of the tick that has just been stepped. */
  publish(): void;
  /** `seconds` is undefined while the run is paused. */
  draw(fraction: number, seconds: number | undefined): void;
  /** Shows the HUD in the language that has just been chosen. */
  reword(): void;
  /** Takes everything out of sight, and lets go of the run, until the next `cutTo`. */
  clear(): void;
  /** Where a pilot was last drawn, in CSS pixels. */
  locate(slot: number): Point | undefined;
}

/** The game's picture. */
export const gamePicture: Service<Picture> = defineService('game.picture');

type OpenMoment = { -readonly [Key in keyof Moment]: Moment[Key] };

function createMoment(driver: Driver, backdrop: boolean): OpenMoment {
  const positions = Array.from({ length: MAX_PILOTS }, () => ({ x: 0, y: 0 }));
  const moment: OpenMoment = {
    run: driver.run,
    driver,
    backdrop,
    fraction: 1,
    seconds: 0,
    positionOf({ slot, x, y, prevX, prevY }: Readonly<Pilot>) {
      const predicted = driver.positionOf?.(slot);
      if (predicted) return predicted;
      positions[slot].x = lerp(prevX, x, moment.fraction);
      positions[slot].y = lerp(prevY, y, moment.fraction);
      return positions[slot];
    },
  };
  return moment;
}

/** What the picture needs of the stage. */
export type PictureStage = Pick<
  GameStage,
  'ready' | 'pose' | 'view' | 'toScreen' | 'settle' | 'render' | 'rest' | 'blank'
>;

/** Runs the `cameras` and `worldLayers` slots, and the HUD's layers. */
export function createPicture(host: Host, stage: PictureStage, hud: readonly LayerSource[]): Picture {
  const faults = host.get(pluginFaults);
  const layers = createLayers([...worldSources(host, host.owned(worldLayers)), ...hud], faults, stage.ready);
  const framing = createFraming(host, faults);
  const staged = signal(false);
  void stage.ready.then(() => (staged.value = true));
  const isReady = (): boolean => staged.value && layers.ready && framing.ready;
  let moment: OpenMoment | undefined;
  let cut = false;
  let painted = false;
  const framed = { x: 0, y: 0, zoom: 1 };

  function frame(current: Moment, atOnce: boolean): void {
    framing.frame(current, framed, atOnce);
    Object.assign(stage.pose, framed);
    if (!current.backdrop) return;
    const shift = backdropShift(stage.view);
    stage.pose.x += shift.x / framed.zoom;
    stage.pose.y += shift.y / framed.zoom;
  }

  /** The camera goes first, so that a layer which is reset finds the stage where it will be drawn. */
  function finishCut(current: Moment): void {
    if (!cut) return;
    cut = false;
    stage.settle();
    frame(current, true);
    painted = false;
    layers.reset(current);
  }

  return {
    staged,
    get ready() {
      return isReady();
    },
    cutTo(driver, backdrop) {
      moment = createMoment(driver, backdrop);
      cut = true;
      framing.choose(driver.run);
      layers.choose(driver.run, backdrop);
    },
    publish() {
      if (!moment || !isReady()) return;
      const current = moment;
      finishCut(current);
      layers.publish(current.run);
    },
    draw(fraction, seconds) {
      const current = moment;
      if (!current || !isReady()) return;
      current.fraction = current.run.held || current.run.outcome !== 'running' ? 1 : fraction;
      current.seconds = seconds ?? 0;
      finishCut(current);
      frame(current, false);
      layers.draw(current);
      // A layer may have put up a cover.
      if (!moment) return;
      if (seconds === undefined && painted) stage.rest();
      else stage.render(current.seconds);
      painted = true;
    },
    reword: () => moment && layers.reword(moment),
    clear() {
      moment = undefined;
      layers.hide();
      stage.blank();
    },
    locate(slot) {
      const pilot = moment?.run.pilots.slots.at(slot);
      if (!moment || !pilot?.present) return undefined;
      const { x, y } = moment.positionOf(pilot);
      return stage.toScreen(x, y, { x: 0, y: 0 });
    },
  };
}
