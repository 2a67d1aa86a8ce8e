import { autopilotFrames, createRun, createSetup, type Frame, type Run } from '@fourship/core/sim';
import { startTestGame, type TestGameOptions } from '@fourship/kit/testing';
import { vi } from 'vitest';
import { DRIFT } from '../sim/drift.fixture.ts';
import { play } from '../sim/flights.fixture.ts';
import plugin from './index.ts';
import { libraryOf } from './library/library-of.ts';

export const newRun = (seed = 1, scenario = 'mission') =>
  createRun(DRIFT, createSetup(DRIFT, { seed, scenario, crew: [{ name: 'Ada' }] }));

/** A page with the replay plugin. */
export async function openTab(options: TestGameOptions = {}) {
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('window', new EventTarget());
  const game = await startTestGame({ sim: DRIFT, view: [plugin], ...options });
  const library = libraryOf(game.host);
  const runs = async () => (await library.list()).runs;
  const stored = async () => Promise.all((await runs()).map(async ({ id }) => play(await library.load(id))));

  /** Plays a run that bots fly. `names` are what its driver says, by slot. */
  function start(run: Run = newRun(), { runId = undefined as string | undefined, names = [] as string[] } = {}) {
    const queued: Frame['commands'][number][] = [];
    let [flying, nextFrame] = [run, autopilotFrames(run)];
    const driver = {
      run,
      runId,
      localPilots: [0],
      isHuman: (slot: number) => slot === 0,
      nameOf: (slot: number) => names[slot],
      advance(_: number, step: (frame: Frame) => void) {
        if (flying !== driver.run) [flying, nextFrame] = [driver.run, autopilotFrames(driver.run)];
        const { inputs, commands } = nextFrame();
        step({ inputs, commands: [...commands, ...queued.splice(0)] });
        game.clock.time++;
        return 1;
      },
    };
    game.shell.play(driver, { observed: true, pausable: true });
    function fly(ticks: number, commands: Frame['commands'] = []) {
      queued.push(...commands);
      game.shell.advance(ticks);
      return playing;
    }
    const playing = { run, driver, fly, end: () => game.shell.quit() };
    return playing;
  }
  return { ...game, library, runs, stored, start };
}

export const anotherTab = () => openTab({ sameBrowser: true });
