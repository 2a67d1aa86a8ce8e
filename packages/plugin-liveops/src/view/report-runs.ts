import { summarise, tunableSource, type Host, type Run, type RunObserver } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import type { RunReport } from '../shared/run-report.ts';
import { isReportingOn, reportsUrl } from './reporting.ts';

/** Reports each run that is won or lost. */
export default function reportRuns(host: Host): RunObserver {
  return (run) => {
    const url = reportsUrl(host);
    if (url === undefined || run.outcome !== 'running') return undefined;
    return {
      end() {
        if (run.outcome === 'running' || !speaksForCrew(host, run)) return;
        const report = describeRun(run, run.outcome, host.get(tunableSource).current().revision);
        // A report that is lost is of no concern to the player.
        send(host, url, report).catch(() => undefined);
      },
    };
  };
}

/** Every screen in a room sees the same run, so only the screen of its longest-serving player reports it. */
function speaksForCrew(host: Host, { pilots }: Run): boolean {
  const first = pilots.present.find(({ bot, parked }) => !bot && !parked) ?? pilots.present.at(0);
  return first !== undefined && (host.get(shell).driver?.localPilots.includes(first.slot) ?? true);
}

function describeRun(run: Run, outcome: RunReport['outcome'], revision: number): RunReport {
  const pilots = summarise(run).pilots.map(({ hull, level, weapons }) => ({
    hull,
    level,
    weapons: weapons.map(({ id, level }) => ({ id, level })),
  }));
  return { mode: run.setup.scenario, pilots, ticks: run.time, outcome, revision };
}

async function send(host: Host, url: string, report: RunReport): Promise<void> {
  if (!(await isReportingOn(host))) return;
  await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(report),
    keepalive: true,
  });
}
