import {
  defineService,
  observeRun,
  type Driver,
  type Frame,
  type Host,
  type Run,
  type RunObserver,
  type RunWatch,
  type Service,
} from '@fourship/core/sim';
import type { PlayOptions } from '@fourship/core/view';
import { createChannel, onChange, t, type Channel } from '@fourship/kit/sim';
import { gameSpeed, noteSlowed } from '@fourship/kit/view';
import { screenStack } from '../shell/screen-stack.ts';
import { noteDepartures, type Departure } from './departures.ts';
import { loadObservers } from './observers.ts';
import { gamePicture } from './picture.ts';
import { pluginFaults } from './plugin-faults.ts';

/** How the session treats a driver. */
export interface SessionOptions extends PlayOptions {
  /** It only flies behind the title. */
  readonly backdrop?: boolean;
}

/** The driver in play, and what passes between it, the observers and the picture. */
export interface Session {
  /** Undefined while there is only a backdrop, or nothing. */
  readonly driver: Driver | undefined;
  readonly options: SessionOptions | undefined;
  /** The run on show, even if it is a backdrop. */
  readonly run: Run | undefined;
  readonly paused: boolean;
  /** The people who have left this driver's run and not come back. */
  readonly departed: readonly Departure[];
  /** The picture cannot be drawn for now, so a run that can wait does. */
  blind: boolean;
  /** Wraps each system of each tick, while the overlay is timing them. */
  around: Parameters<Run['step']>[1];
  /** Another run is on show, or the same one at another tick. */
  readonly jumped: Channel;
  /** A pilot has joined or left. */
  readonly crewed: Channel;
  /** A run has been won or lost, and its last moments have been seen. */
  readonly ended: Channel<Run>;
  /** A run that is observed takes no tick until this has finished. */
  loadObservers(): Promise<void>;
  /** Puts the last driver away, and runs this one if there is one. */
  replace(driver?: Driver, options?: SessionOptions): void;
  /** Steps the run for one drawn frame. */
  advance(seconds: number): void;
  draw(seconds: number): void;
}

/** The game's session. */
export const gameSession: Service<Session> = defineService('game.session');

/** A catch-up of more game time than this is a jump, and trails are not drawn across it. */
const MAX_MUTE_TICKS = 30;
/** How long the last explosion is watched for. */
const ENDING_SECONDS = 1.4;

/** A session with no driver yet. */
export function createSession(host: Host): Session {
  const picture = host.get(gamePicture);
  const stack = host.get(screenStack);
  let observers: readonly RunObserver[] | undefined;
  let playing:
    { readonly driver: Driver; readonly options: SessionOptions; readonly departed: Departure[] } | undefined;
  let followed: { run: Run; tick: number; watch: Required<RunWatch>; endedFor: number } | undefined;
  let pictured = false;
  let muteTicks = 0;
  let fraction = 1;

  /** Notices when the driver has replaced its run or moved it to another tick. */
  function follow({ driver, options }: NonNullable<typeof playing>): NonNullable<typeof followed> {
    const { run } = driver;
    if (followed?.run !== run || followed.tick !== run.tick) {
      followed?.watch.end();
      const observed = options.observed && run.outcome === 'running';
      followed = { run, tick: run.tick, watch: observeRun(run, (observed && observers) || []), endedFor: 0 };
      pictured = false;
      session.jumped.emit();
    }
    if (!pictured && !stack.covered) picture.cutTo(driver, options.backdrop ?? false);
    pictured = !stack.covered;
    return followed;
  }

  function step(frame: Frame, mute = false): void {
    if (!playing) return;
    const current = follow(playing);
    const { run } = current;
    const [before, pilots] = [run.time, run.pilots.present];
    noteDepartures(playing.departed, playing.driver, frame, () => run.step(frame, session.around));
    current.tick = run.tick;
    current.watch.frame(frame);
    if (run.pilots.present !== pilots) session.crewed.emit();
    if (mute) muteTicks += run.time - before;
    else picture.publish();
  }

  /** A room's run cannot wait for its picture. */
  function isLoading({ observed, pausable, backdrop }: SessionOptions): boolean {
    if (observed && !observers) return true;
    return pictured && !picture.ready && (pausable || backdrop === true);
  }

  onChange(stack.screens, () => {
    if (!stack.covered || !pictured) return;
    pictured = false;
    picture.clear();
  });

  const session: Session = {
    blind: false,
    around: undefined,
    jumped: createChannel(),
    crewed: createChannel(),
    ended: createChannel(),
    get driver() {
      return playing?.options.backdrop ? undefined : playing?.driver;
    },
    get options() {
      return playing?.options;
    },
    get run() {
      return playing?.driver.run;
    },
    get departed() {
      return playing?.departed ?? [];
    },
    get paused() {
      const running = playing?.driver.run.outcome === 'running';
      return running && playing?.options.pausable === true && (stack.hasMenu || session.blind);
    },
    async loadObservers() {
      observers = await loadObservers(host);
      if (playing?.options.observed) followed = undefined;
    },
    replace(driver, options) {
      const [last, watch] = [playing?.driver, followed?.watch];
      playing = followed = undefined;
      watch?.end();
      try {
        if (last !== driver) last?.dispose?.();
      } catch (error) {
        host.get(pluginFaults).report(t('The last run did not close cleanly.'), error);
      }
      playing = driver && options && { driver, options, departed: [] };
      fraction = 1;
      if (playing) follow(playing);
      else picture.clear();
    },
    advance(seconds) {
      const current = playing;
      if (!current) return;
      follow(current);
      if (session.paused || isLoading(current.options)) return;
      muteTicks = 0;
      // A run that can be paused keeps nobody else's time.
      const speed = current.options.pausable && session.driver ? host.get(gameSpeed)() : 1;
      if (speed < 1 && current.driver.run.outcome === 'running') noteSlowed(host, current.driver.run);
      // A driver may put itself away in the middle of a frame. What it steps after that is not the next one's.
      fraction = current.driver.advance(seconds * speed, (frame, mute) => {
        if (playing === current) step(frame, mute);
      });
      if (muteTicks > MAX_MUTE_TICKS) pictured = false;
    },
    draw(seconds) {
      if (!playing) return;
      const current = follow(playing);
      if (!session.blind) picture.draw(fraction, session.paused ? undefined : seconds);
      if (current.run.outcome === 'running' || current.endedFor >= ENDING_SECONDS) return;
      current.endedFor += seconds;
      if (current.endedFor >= ENDING_SECONDS) session.ended.emit(current.run);
    },
  };
  return session;
}
