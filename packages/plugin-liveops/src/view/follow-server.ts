import { build, findTunableProblems, keysFor, type Host, type Tunable } from '@fourship/core/sim';
import { serverAddress, storage } from '@fourship/core/view';
import { createTurns, defineDocument, msg, type Signal } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { showingSchema, type Showing } from '../shared/overlays.ts';
import { NO_OVERRIDES, overridesSchema, type Overrides } from '../shared/overrides.ts';
import { PUSH_LINK } from '../shared/push.ts';
import { createPushListener } from './push-listener.ts';
import { loadSideKey } from './side-key.ts';

/** While pushes do not get through. It leaves the rest of the promised two seconds for the answer to arrive. */
const POLL_MS = 800;
const TIMEOUT_MS = 5000;
/** How long a slow server may keep the first run from starting. */
const FIRST_ANSWER_MS = 1500;

const LAST_GOOD = {
  key: 'liveops/last-good',
  type: defineDocument({ kind: msg('tunables'), maxBytes: 256 * 1024, versions: [{ schema: overridesSchema }] }),
  what: msg('The last good tunables'),
  initial: NO_OVERRIDES,
};

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The overrides that the game plays on. */
export interface Followed {
  readonly overrides: Signal<Showing>;
  /** Decides this player's side of each overlay. */
  sideKey?: string;
  /** The wait for the server's first answer. */
  ready?: Promise<void>;
}

/** Takes the last good overrides from storage, then follows the server without waiting for it: by its pushes, or else by asking. */
export async function followServer(host: Host, followed: Followed): Promise<void> {
  const { url } = host.get(serverAddress);
  if (url === undefined) return;
  const { overrides } = followed;
  // It is only a copy of the server's, so players are not told when it cannot be read.
  const lastGood = storedDocument(host.get(storage), () => undefined, LAST_GOOD);
  await lastGood.refresh();
  const { revision, values } = lastGood.current.value;
  overrides.value = { revision, values };

  async function apply(answer: Showing): Promise<void> {
    const published = keepingLastGood(keysFor(host.get(build).sim, answer.values), answer, overrides.value);
    const next = { ...answer, ...published };
    if (JSON.stringify(next) === JSON.stringify(overrides.value)) return;
    if (next.running) followed.sideKey ??= await loadSideKey(host);
    overrides.value = next;
    // Overlays are not kept, since only the server's clock can say that one has ended.
    await lastGood.change(() => published);
  }

  // In order, though one may have to wait for storage.
  const inTurn = createTurns();
  const take = (answer: Showing): Promise<void> => inTurn(() => apply(answer)).catch(() => undefined);
  const pushes = createPushListener(url, (answer) => void take(answer));

  async function refresh(): Promise<void> {
    const { heard } = pushes;
    // The browser sends the ETag itself, which needs no preflight from another origin.
    const response = await fetch(`${url}api/tunables`, { cache: 'no-cache', signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer = z.safeParse(showingSchema, await response.json()).data;
    // What was pushed meanwhile may be newer, and would not be sent again.
    if (!response.ok || !answer || pushes.heard !== heard) return;
    const taken = take(answer);
    if (response.headers.get('Link')?.includes(PUSH_LINK)) pushes.start();
    await taken;
  }

  async function poll(isWanted = !document.hidden && !pushes.isWorking): Promise<void> {
    const due = pause(POLL_MS);
    // A server that is down, slow or talking nonsense leaves the last good values in place.
    if (isWanted) await refresh().catch(() => undefined);
    void due.then(() => poll());
  }
  // A link that is opened in a background tab starts its run too.
  followed.ready = Promise.race([poll(true), pause(FIRST_ANSWER_MS)]);
}

/** A value that this build cannot use gives way to the last one that it could. */
function keepingLastGood(tunables: readonly Tunable[], { revision, values }: Overrides, last: Overrides): Overrides {
  const bad = new Set(findTunableProblems(tunables, values).map(({ key }) => key));
  const good = Object.entries(values).filter(([key]) => !bad.has(key));
  const kept = Object.entries(last.values).filter(([key]) => bad.has(key));
  return { revision, values: Object.fromEntries([...good, ...kept]) };
}
