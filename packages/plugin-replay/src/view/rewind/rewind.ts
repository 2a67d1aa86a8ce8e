import { build, clockTime, type Host } from '@fourship/core/sim';
import { couch, shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { getReady } from '../ready/ready-screen.tsx';
import { rewindOnShow, rewinds } from './rewinds.ts';

/** Hands the crew the last moments of the run on show, to practise. In a room it asks first, as that means leaving. */
export async function rewind(host: Host): Promise<void> {
  const game = host.get(shell);
  const moments = rewindOnShow(host)?.moments;
  const seating = host.get(couch).seating() ?? {};
  if (!moments || !(await game.mayLeave())) return;
  const run = moments.rewind(host.get(build).sim);
  host.get(rewinds).set(run, { moments, practice: true });
  host.get(couch).resume(run, seating);
  getReady(host, {
    heading: t('Back to {time}', { time: clockTime(run.time) }),
    note: t('This is practice: it pays nothing and sets no record.'),
    leave: () => game.quit(),
  });
}
