import { clockTime, isFourshipError, type Host } from '@fourship/core/sim';
import { couch, shell } from '@fourship/core/view';
import { describeError, signal, t } from '@fourship/kit/sim';
import { confirm, runNotes } from '@fourship/kit/view';
import { getReady, showRecovery } from '../ready/ready-screen.tsx';
import { continuing } from './continuing.ts';
import type { WaitingRun } from './documents.ts';
import { recoverRun, type Recovered } from './recover-run.ts';
import { savesOf } from './saves.ts';

/** A second press, while storage is being read, must not start a second copy. */
const underWay = new WeakSet<Host>();

/** Shows its progress if it is slow. Undefined if the player gave up on it. */
async function recover(host: Host, runId: string): Promise<Recovered | undefined> {
  const share = signal(0);
  const shown = { close: undefined as (() => void) | undefined, wanted: true };
  try {
    const recovered = await recoverRun(host, runId, (reached) => {
      share.value = reached;
      shown.close ??= showRecovery(host, share, () => (shown.wanted = false));
      return shown.wanted;
    });
    return shown.wanted ? recovered : undefined;
  } catch (error) {
    if (shown.wanted) throw error;
    return undefined;
  } finally {
    shown.close?.();
  }
}

async function explain(host: Host, runId: string, error: unknown): Promise<void> {
  if (isFourshipError(error) && error.code === 'over') {
    host.get(shell).notify(describeError(error));
    return savesOf(host).end(runId, true);
  }
  const question = { title: t('This run cannot go on'), detail: describeError(error), action: t('Discard it') };
  if (await confirm(host, question)) await savesOf(host).end(runId, true);
}

/** Puts a waiting run back on the couch, paused until the crew are ready. One that cannot go on is kept unless discarded. */
export async function continueRun(host: Host, { runId }: WaitingRun): Promise<void> {
  if (underWay.has(host)) return;
  underWay.add(host);
  try {
    const recovered = await recover(host, runId);
    if (!recovered || !(await host.get(shell).mayLeave())) return;
    const { run, notes } = recovered;
    const { seating, label } = await savesOf(host).take(runId);
    host.get(runNotes).restore(run, notes);
    host.get(couch).resume(run, seating, runId);
    const heading = t('{mode} at {time}', { mode: t(label), time: clockTime(run.time) });
    getReady(host, { heading, leave: () => void host.get(continuing).saveAndQuit?.() });
  } catch (error) {
    await explain(host, runId, error);
  } finally {
    underWay.delete(host);
  }
}
