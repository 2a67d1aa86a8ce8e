import { build, clockTime, createRun, type Host, type Run, type Setup } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { replayService, type Bookmark } from '@fourship/plugin-replay/contract';
import { challenges, type Challenge } from './challenges.ts';

/** A run at that moment. It loses the crew's names, which are no part of its state and belong to somebody else. */
export function runAt(host: Host, setup: Setup, { snapshot }: Bookmark): Run {
  const crew = setup.crew.map(({ name, ...member }) => member);
  return createRun(host.get(build).sim, { ...setup, crew }, snapshot);
}

/** Starts a challenge. It is handed over, and so never the crew's own: a link can carry any rules, loadout or progress. */
export async function takeUp(host: Host, challenge: Challenge): Promise<void> {
  const { setup, from, slot } = challenge;
  const run = runAt(host, setup, from);
  challenges.set(run, challenge);
  await host.get(replayService)?.handOver(run, {
    heading: t('Beat this, from {time}', { time: clockTime(from.time) }),
    note: t('This is a challenge: it pays nothing and sets no record.'),
    slot,
  });
}
