import type { Contribution, Host } from '@fourship/core/sim';
import { menuEntries, observers, shell, startupTasks, type Screen } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { faultListeners, keepPrivate, secretRunCounters } from '@fourship/kit/view';
import { createOutbox, outbox } from './outbox.ts';
import { createErrorReporter, errorReporter } from './report-errors.ts';
import { reportSecretRun } from './report-secret-run.ts';
import { reportVisit } from './report-visit.ts';
import { createReporting, reporting } from './reporting.ts';

const reportingScreen: Screen = { id: 'liveops.reporting', kind: 'menu', load: () => import('./reporting-screen.tsx') };

/** A report that is lost is of no concern to the player. */
const unheeded = (sending: Promise<void>): void => void sending.catch(() => undefined);

function startReporting(host: Host): void {
  if (!host.get(reporting).isPossible) return;
  const { report } = host.get(errorReporter);
  window.addEventListener('error', ({ error, message }) => report(error ?? message));
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
  unheeded(reportVisit(host));
  unheeded(host.get(outbox).resume());
}

/** A page may stay open for days, so each run looks at the date too. */
function reportVisitsAtRuns(host: Host): () => undefined {
  return () => void (host.get(reporting).isPossible && unheeded(reportVisit(host)));
}

/** Reports of runs, visits and errors, and the switch for them all. */
export const REPORTS: readonly Contribution[] = [
  reporting.provide(createReporting),
  outbox.provide(createOutbox),
  errorReporter.provide(createErrorReporter),
  keepPrivate.provide((host) => host.get(errorReporter).keepPrivate),
  faultListeners.fill((host, error, plugin) => host.get(errorReporter).report(error, plugin)),
  secretRunCounters.fill((host, run, byHand) => unheeded(reportSecretRun(host, run, byHand))),
  startupTasks.fill(startReporting),
  observers.fill(
    { load: () => import(/* preload: flight */ './report-runs.ts') },
    { load: () => Promise.resolve({ default: reportVisitsAtRuns }) },
  ),
  menuEntries.fill({
    menu: 'settings',
    label: msg('Run reports'),
    order: 90,
    when: (host) => host.get(reporting).isPossible,
    activate: (host) => void host.get(shell).open(reportingScreen, undefined),
  }),
];
