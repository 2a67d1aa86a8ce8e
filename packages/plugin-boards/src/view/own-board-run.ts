import type { Host, Run, RunObserver } from '@fourship/core/sim';
import { couch, shell } from '@fourship/core/view';
import { pinOf } from '../shared/pin.ts';

/** Boards' runs that came from a replay, and that people here flew from the first tick, as with Beat this. */
const flownWhole = new WeakSet<Run>();

/** Notes those. A row from a room has that room's rules in its `data`, which no board takes from a screen. */
export function noteWholeFlights({ get }: Host): RunObserver {
  return (run) => {
    const { driver } = get(shell);
    const byPeople = run.pilots.present.every(({ slot, bot }) => !bot && driver?.isHuman(slot));
    if (run.tick === 0 && byPeople && Object.keys(run.setup.data).length === 1) flownWhole.add(run);
    return undefined;
  };
}

/** The run on show, if it is a board's and this screen flew it from its start. One that was taken over midway is not. */
export function ownBoardRun({ get }: Host): Run | undefined {
  const { driver } = get(shell);
  const pin = driver && pinOf(driver.run.setup);
  if (!pin) return undefined;
  const { run, earns } = driver;
  return (pin.roomRun === undefined ? get(couch).started(run) || flownWhole.has(run) : earns) ? run : undefined;
}

/** Keeps each of those as it ends, to be entered from the Boards screen if its results are left. */
export function keepOwnRuns(host: Host): RunObserver {
  return (run) => ({
    end() {
      if (run.outcome === 'running' || ownBoardRun(host) !== run) return;
      // If this fails, the results still offer the run, and say why if it cannot be entered.
      import('./finished-runs.ts').then(({ keepFinished }) => keepFinished(host, run)).catch(() => undefined);
    },
  });
}
