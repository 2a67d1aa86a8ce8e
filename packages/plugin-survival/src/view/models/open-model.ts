import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { checkModelSize } from '@fourship/kit/models';
import { t } from '@fourship/kit/sim';
import { modelChoice } from './choice.ts';
import { loadModel } from './load-model.ts';

/** Makes a player's file their ship. It is read in full first, so a refused one leaves the old hull in place. */
export default async function openModel(host: Host, file: File): Promise<void> {
  checkModelSize(file.size, file.name);
  const pick = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  const { notices } = await loadModel(pick);
  await host.get(modelChoice).choose(pick);
  const flying = t('You now fly {name}. It changes only how your ship looks, and only here.', { name: file.name });
  host.get(shell).notify([flying, ...notices].join(' '));
}
