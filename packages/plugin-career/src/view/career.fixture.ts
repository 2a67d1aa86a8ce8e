import { createRun, createSetup, ticksIn } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { save } from '@fourship/plugin-hangar/contract';
import hangarView from '@fourship/plugin-hangar/view';
import { field, NO_WEAPON } from '@fourship/plugin-survival/contract';
import fullSim from 'virtual:fourship/sim';
import { vi } from 'vitest';
import { careerOf } from '../shared/career.ts';
import careerView from './index.ts';

export const EMPTY_FIELD = { survival: { schedule: 'none' } };

/** The career and the hangar in a game with every sim plugin. */
export async function startCareer({ sim = fullSim, view = [hangarView, careerView], ...options } = {}) {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('location', new URL('https://example.test/'));
  const game = await startTestGame({ sim, view, ...options });
  const { host, shell } = game;

  /** Once all that has been earned is saved. */
  async function profile() {
    await game.storage.keys('');
    await game.storage.keys('');
    await host.get(save).change((same) => same);
    return host.get(save).current.value;
  }

  return {
    ...game,
    profile,
    career: async () => careerOf(await profile()),
    fly(request = {}) {
      host.get(couch).start({ scenario: 'mission', data: EMPTY_FIELD, ...request });
      return shell.driver.run;
    },
    /** Sits in slot 0 of a room's run, which stands at `snapshot`. */
    join(snapshot?: Uint8Array, crew = [{}, { screen: 1 }]) {
      const run = createRun(sim, createSetup(sim, { seed: 5, scenario: 'endless', data: EMPTY_FIELD, crew }));
      if (snapshot) run.restore(snapshot);
      const advance = (_seconds, step) => (step({ inputs: [], commands: [] }), 1);
      const driver = {
        run,
        runId: 'room/ABCD/1/5',
        earns: true,
        localPilots: [0],
        isHuman: (slot) => slot === 0,
        advance,
      };
      shell.play(driver, { observed: true, pausable: false });
      return run;
    },
    wait: (seconds: number) => shell.advance(ticksIn(seconds)),
    kill(count: number, { kind = 'mote', owner = 0 } = {}) {
      const arena = shell.driver.run.get(field);
      for (let kill = 0; kill < count; kill++)
        arena.damage(arena.spawn(kind, 300, -300), 1e7, { owner, tally: 0, weapon: NO_WEAPON });
      shell.advance(1);
    },
    end(outcome: 'won' | 'lost') {
      shell.driver.run.end(outcome);
      shell.advance(1);
    },
  };
}
