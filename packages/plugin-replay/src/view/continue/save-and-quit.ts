import type { Host, Run } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { confirm, runNotes } from '@fourship/kit/view';

/** Leaves a run for the title, where it waits. If `save` says that it will not outlive the page, the player is asked. */
export async function saveAndQuit(host: Host, run: Run, save: () => Promise<boolean>): Promise<void> {
  const game = host.get(shell);
  const isOnShow = (): boolean => game.driver?.run === run;
  const question = {
    title: t('This run cannot be saved'),
    detail: t('This browser’s storage is blocked or full, so the run will wait only until this page is closed.'),
    action: t('Quit anyway'),
  };
  const agreed = (await save()) || (isOnShow() && (await confirm(host, question)));
  if (!agreed || !isOnShow()) return;
  host.get(runNotes).setAside(run);
  game.quit();
}
