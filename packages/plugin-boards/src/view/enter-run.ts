import type { Host, Run } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { msg, readFigures, refusal, t } from '@fourship/kit/sim';
import { pilotChoices, roomKey, storedDocument, wasSlowed, type StoredDocument } from '@fourship/kit/view';
import { replayService } from '@fourship/plugin-replay/contract';
import { pinOf } from '../shared/pin.ts';
import { nameDocument } from './documents.ts';
import { NAME_KEY } from './keys.ts';
import { outboxOf } from './outbox.ts';

/** The outbox's key for each run that this page has entered. */
export const enteredRuns: WeakMap<Run, string> = new WeakMap();

function storedName({ get }: Host): StoredDocument<{ name: string }> {
  const spec = { key: NAME_KEY, type: nameDocument, what: msg('Your name on the boards'), initial: { name: '' } };
  return storedDocument(get(storage), (message) => get(shell).notify(message), spec);
}

/** The name that was last used on a board, or else the first pilot's. */
export async function usualName(host: Host): Promise<string> {
  const stored = storedName(host);
  await stored.refresh();
  return stored.current.value.name || pilotChoices(host).nameOf(0);
}

/** Makes this the name that is offered next time. */
export function rememberName(host: Host, name: string): Promise<void> {
  return storedName(host).change(() => ({ name }));
}

/** Why a board's run cannot be entered, where the page knows. */
export function whyNotEnter(host: Host, run: Run): string | undefined {
  if (wasSlowed(host, run)) return t('A run at a slower game speed stays off the boards.');
  return run.setup.crew.some(({ bot }) => bot) ? t('A run with bots stays off the boards.') : undefined;
}

/** Puts a finished run in the outbox, and returns its key there. A room's server has its own recording. */
export async function enterRun(host: Host, run: Run, name: string): Promise<string> {
  const pin = pinOf(run.setup);
  const kept = pin?.roomRun ?? (await host.get(replayService)?.recordingOf(run))?.file;
  if (!pin || !kept) throw refusal('not-recorded', 'This run has no replay, so it cannot be proved.');
  const { score } = readFigures(run);
  const key = await outboxOf(host).add({ board: pin.board, name, score, run: kept, roomKey: host.get(roomKey)(run) });
  enteredRuns.set(run, key);
  await rememberName(host, name);
  return key;
}
