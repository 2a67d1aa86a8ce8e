import {
  createEventBus,
  DT,
  observeRun,
  type Driver,
  type Run,
  type RunObserver,
  type RunWatch,
} from '@fourship/core/sim';
import {
  type Layer,
  type Moment,
  type OpenOptions,
  type PlayOptions,
  type Question,
  type Screen,
  type Shell,
} from '@fourship/core/view';
import { askOn, confirmScreen, type Asking } from '../view/screens/confirm.tsx';
import { createLeaving, questionForRun } from '../view/screens/leaving.ts';

/** A screen that a plugin has opened. */
export interface OpenedScreen {
  readonly screen: Screen<unknown>;
  readonly params: unknown;
  readonly options: OpenOptions | undefined;
  readonly close: () => void;
}

/** A shell with no page. It keeps what a player would see, and its frames pass only when a test says so. */
export interface TestShell extends Shell {
  /** From the bottom up. */
  readonly screens: readonly OpenedScreen[];
  readonly notices: string[];
  readonly downloads: { readonly name: string; readonly content: Blob }[];
  readonly options: PlayOptions | undefined;
  /** What the player is being asked, by `confirm` or `mayLeave`. */
  readonly question: Question | undefined;
  /** Agrees to that, or cancels. */
  answer(agreed: boolean): void;
  /** Has the driver step, and every shown layer draw, for this many frames of a 60 Hz display. */
  advance(frames: number): void;
  /** Draws a layer from now on, and lets it hear each tick's events. */
  show(layer: Layer): void;
}

/** A shell that tells `watchers` of each observed run, as the game's does. */
export function createTestShell(watchers: readonly RunObserver[]): TestShell {
  const [bus, layers] = [createEventBus(), new Array<Layer>()];
  let followed: { run: Run; tick: number; watch: Required<RunWatch> } | undefined;

  function momentOf(driver: Driver): Moment {
    return { run: driver.run, driver, backdrop: false, fraction: 1, seconds: DT, positionOf: (pilot) => pilot };
  }

  function follow(driver: Driver): NonNullable<typeof followed> {
    const { run } = driver;
    if (followed?.run === run && followed.tick === run.tick) return followed;
    followed?.watch.end();
    const observed = shell.options?.observed === true && run.outcome === 'running';
    followed = { run, tick: run.tick, watch: observeRun(run, observed ? watchers : []) };
    for (const layer of layers) layer.reset?.(momentOf(driver));
    return followed;
  }

  function replace(driver?: Driver, options?: PlayOptions): void {
    const [last, watch] = [shell.driver, followed?.watch];
    shell.driver = followed = undefined;
    for (const { close } of shell.screens) close();
    watch?.end();
    if (last !== driver) last?.dispose?.();
    Object.assign(shell, { driver, options });
    if (driver) follow(driver);
  }

  function advanceOnce(driver: Driver): void {
    follow(driver);
    driver.advance(DT, (frame, mute) => {
      if (shell.driver !== driver) return;
      const current = follow(driver);
      current.run.step(frame);
      current.tick = current.run.tick;
      current.watch.frame(frame);
      if (!mute) bus.publish(current.run);
    });
    if (shell.driver === driver) for (const layer of layers) layer.draw?.(momentOf(driver));
  }

  const asking = (): OpenedScreen | undefined => shell.screens.findLast(({ screen }) => screen.id === confirmScreen.id);

  const shell: { -readonly [Key in keyof TestShell]: TestShell[Key] } = {
    driver: undefined,
    options: undefined,
    screens: [],
    notices: [],
    downloads: [],
    ...createLeaving(
      (question) => askOn(shell, question),
      () => questionForRun(shell.driver, shell.options),
    ),
    get question() {
      return (asking()?.params as Asking | undefined)?.question;
    },
    answer(agreed) {
      const opened = asking();
      if (!opened) throw new Error('The player is not being asked anything.');
      if (agreed) (opened.params as Asking).agree();
      else opened.close();
    },
    play: replace,
    quit: () => replace(),
    open(screen, params, options) {
      const close = (): void => {
        if (!shell.screens.includes(opened)) return;
        shell.screens = shell.screens.filter((other) => other !== opened);
        options?.onClose?.();
      };
      const opened = { screen: screen as Screen<unknown>, params, options, close };
      shell.screens = [...shell.screens, opened];
      return close;
    },
    notify: (message) => void shell.notices.push(message),
    pickFile: () => undefined,
    download: (name, content) => void shell.downloads.push({ name, content }),
    advance(frames) {
      for (let frame = 0; frame < frames && shell.driver; frame++) advanceOnce(shell.driver);
    },
    show(layer) {
      layers.push(layer);
      for (const { type, hear } of layer.listeners ?? []) bus.on(type, (log, run) => hear(log as never, run));
      if (shell.driver) layer.reset?.(momentOf(shell.driver));
    },
  };
  return shell;
}
