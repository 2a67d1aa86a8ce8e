import type { Host } from '@fourship/core/sim';
import { offeredLaunchers } from '../offered-launchers.ts';
import { runLauncher } from '../run-launcher.ts';
import { hasChoices, openPlay } from './play/play.tsx';
import { waysToPlay } from './title-items.ts';

/** Answers the early title's Play: with the screen before a run, or with the run if there is nothing to choose. */
export async function pressPlay(host: Host): Promise<void> {
  const ways = waysToPlay(offeredLaunchers(host));
  if (ways.length === 0) return;
  if (ways.length > 1 || hasChoices(host, ways)) await openPlay(host);
  else await runLauncher(host, ways[0], new URLSearchParams());
}
