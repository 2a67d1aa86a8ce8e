import {
  autopilotFrames,
  createRun,
  createSetup,
  DT,
  EMPTY_FRAME,
  type Contribution,
  type Driver,
  type Frame,
  type Host,
  type SentCommand,
  type SetupRequest,
} from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import survival from '../sim/index.ts';
import plugin from './index.ts';

interface ShowOptions extends Partial<SetupRequest> {
  /** What a stranger's plugin gives, in its `./sim` entry and in its `./view` entry. */
  readonly simProvides?: Contribution[];
  readonly viewProvides?: Contribution[];
  readonly saved?: Record<string, unknown>;
  readonly backdrop?: boolean;
  readonly humans?: number[];
}

/** A real run with one of survival's layers on it. */
export async function show(createLayer: (host: Host) => Layer, options: ShowOptions = {}) {
  const { simProvides = [], viewProvides, saved, backdrop = false, humans = [0], ...request } = options;
  const sim = [survival, { id: 'stranger', revision: 1, requires: ['survival'], provides: simProvides }];
  const game = await startStagedGame({ sim, view: [plugin, { id: 'stranger', provides: viewProvides }], saved });
  const run = createRun(sim, createSetup(sim, { seed: 5, scenario: 'practice', ...request }));
  const sent: SentCommand[] = [];
  let nextFrame = (): Frame => EMPTY_FRAME;
  const driver: Driver = {
    run,
    localPilots: run.pilots.present.map(({ slot }) => slot),
    isHuman: (slot) => humans.includes(slot),
    send: (command) => void sent.push(command),
    advance(_seconds, step) {
      const { inputs, commands } = nextFrame();
      step({ inputs, commands: [...sent.splice(0), ...commands] });
      return 1;
    },
  };
  const moment: Moment = { run, driver, backdrop, fraction: 1, seconds: DT, positionOf: (pilot) => pilot };
  const layer = createLayer(game.host);
  game.shell.play(driver, { observed: false, pausable: true });
  game.shell.show({ ...layer, reset: () => layer.reset?.(moment), draw: () => layer.draw?.(moment) });

  /** Steps and draws. Commands that the driver was sent go in the first frame. */
  function play(ticks: number, next: () => Frame = () => EMPTY_FRAME) {
    nextFrame = next;
    game.shell.advance(ticks);
  }
  const { drawn, instancesOf } = game.stage;
  return { ...game, drawn, instancesOf, run, driver, layer, moment, play, bots: () => autopilotFrames(run) };
}
