import { build, type Driver, type Host, type Pilot, type Run, type RunObserver } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { runNotes } from '@fourship/kit/view';
import type { RunReport } from '../../shared/run-report.ts';
import { claimRun } from './claim-run.ts';
import { describeRun } from './describe-run.ts';
import { outbox } from './outbox.ts';
import { reporting } from './reporting.ts';

/** One run at this screen, across the snapshots by which a room may replace it. */
interface Flight {
  readonly driver: Driver;
  readonly runId: string | undefined;
  run: Run;
  byHand: boolean;
  reported: boolean;
}

const isPlaying = ({ bot, parked }: Pilot): boolean => !bot && !parked;

/** Every screen in a room sees the same run, so only the screen of its longest-serving player reports it. */
function speaksForCrew({ driver, run }: Flight): boolean {
  const first = run.pilots.present.find(isPlaying) ?? run.pilots.present.at(0);
  return first !== undefined && driver.localPilots.includes(first.slot);
}

/** A run that others fly on has not been quit. */
function isLastScreen({ driver, run }: Flight): boolean {
  return run.pilots.present.filter(isPlaying).every(({ slot }) => driver.localPilots.includes(slot));
}

function isOnShow({ driver, runId, run }: Flight, shown: Driver | undefined): boolean {
  return shown === driver && (runId === undefined ? driver.run === run : driver.runId === runId);
}

/** Reports each run once: when it ends, when it is left, or when its page closes. */
export default function reportRuns(host: Host): RunObserver {
  const reports = host.get(reporting);
  if (!reports.isPossible) return () => undefined;
  let latest: Flight | undefined;

  async function report(flight: Flight, send: (report: RunReport) => Promise<unknown>): Promise<void> {
    const { run, runId, byHand, reported } = flight;
    flight.reported = true;
    if (reported || run.time === 0 || (runId !== undefined && !claimRun(runId))) return;
    await send(describeRun(host.get(build).sim, run, byHand));
  }

  async function settle(flight: Flight): Promise<void> {
    if (isOnShow(flight, host.get(shell).driver)) {
      flight.run = flight.driver.run;
      if (flight.run.outcome === 'running') return;
    }
    if (latest === flight) latest = undefined;
    if (!speaksForCrew(flight) || host.get(runNotes).isSetAside(flight.run)) return;
    if (flight.run.outcome === 'running' && !isLastScreen(flight)) {
      // A room's Restart ends the run for all. The shell has its next run only once this one has been put away.
      await Promise.resolve();
      if (host.get(shell).driver?.runId === undefined) return;
    }
    await report(flight, (described) => host.get(outbox).add(described));
  }

  window.addEventListener('pagehide', () => {
    if (!latest || !speaksForCrew(latest) || !isLastScreen(latest)) return;
    report(latest, (described) => reports.sendAtOnce('runs', described)).catch(() => undefined);
  });

  return (run) => {
    const { driver } = host.get(shell);
    // A run that is not on show is being flown again, as a finished match's sorties are for Replays.
    if (driver?.run !== run) return undefined;
    const flight =
      latest && isOnShow(latest, driver)
        ? Object.assign(latest, { run })
        : { driver, runId: driver.runId, run, byHand: false, reported: false };
    latest = flight;
    return {
      frame: () => void (flight.byHand ||= run.pilots.present.some(({ slot }) => driver.isHuman(slot))),
      // A report that is lost is of no concern to the player.
      end: () => void settle(flight).catch(() => undefined),
    };
  };
}
