import type { Host, Run } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { replayService } from '@fourship/plugin-replay/contract';
import { standingOf } from '../challenge/standing.ts';
import { openShare } from './share-screen.tsx';
import type { Subject } from './subject.ts';

async function clipOf(host: Host, run: Run): Promise<Subject['clip']> {
  try {
    const clip = await host.get(replayService)?.recordingOf(run);
    return clip ?? { lacking: t('This run was not recorded, so a link cannot show it.') };
  } catch (error) {
    return { lacking: describeError(error) };
  }
}

/** Shares the run whose results are on show. */
export default async function shareResults(host: Host): Promise<void> {
  const run = host.get(shell).driver?.run;
  if (!run) return;
  const clip = await clipOf(host, run);
  // A room's host may have started the next run meanwhile.
  if (host.get(shell).driver?.run === run)
    openShare(host, { run, clip, ending: () => Promise.resolve(standingOf(run)) });
}
