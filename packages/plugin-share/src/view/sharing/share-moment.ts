import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { Watching } from '@fourship/plugin-replay/contract';
import { standingAt } from '../challenge/standing.ts';
import { openShare } from './share-screen.tsx';

/** Shares the replay in the viewer, at the moment on show. */
export default function shareMoment(host: Host, watching: Watching): void {
  const run = host.get(shell).driver?.run;
  const clip = watching.classic ? { lacking: t('A classic replay has no setup, so a link cannot show it.') } : watching;
  if (run) openShare(host, { run, clip, ending: () => watching.ending().then(standingAt) });
}
