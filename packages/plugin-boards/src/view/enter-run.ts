import type { Host, Run } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { pilotChoices, storedDocument, type StoredDocument } from '@fourship/kit/view';
import { nameDocument, type Finished } from './documents.ts';
import { describeFinished } from './finished-runs.ts';
import { NAME_KEY } from './keys.ts';
import { outboxOf } from './outbox.ts';

/** The outbox's key for each run that this page has entered. */
export const enteredRuns: WeakMap<Run | Finished, string> = new WeakMap();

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

/** Puts a run in the outbox, from its results or as it was kept, and returns its key there. */
export async function enterRun(host: Host, flown: Run | Finished, name: string): Promise<string> {
  const { board, score, run, roomKey } = 'setup' in flown ? await describeFinished(host, flown) : flown;
  const key = await outboxOf(host).add({ board, name, score, run, roomKey });
  enteredRuns.set(flown, key);
  await rememberName(host, name);
  return key;
}
