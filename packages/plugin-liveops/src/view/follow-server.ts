import { build, findTunableProblems, tunablesOf, type Host, type Tunable } from '@fourship/core/sim';
import { serverAddress, storage } from '@fourship/core/view';
import * as z from 'zod/mini';
import type { Cell } from '../shared/cell.ts';
import { overridesSchema, type Overrides } from '../shared/overrides.ts';

const STORAGE_KEY = 'liveops/last-good';
const VERSION = 1;
/** Leaves the rest of the promised two seconds for the answer to arrive. */
const POLL_MS = 800;
const TIMEOUT_MS = 5000;

/** Takes the last good overrides from storage, then follows the server without ever waiting for it. */
export async function followServer(host: Host, overrides: Cell<Overrides>): Promise<void> {
  const { url } = host.get(serverAddress);
  if (url === undefined) return;
  const tunables = tunablesOf(host.get(build).sim);
  const store = host.get(storage);

  const saved = await store.read(STORAGE_KEY);
  const isNewer = versionOf(saved) > VERSION;
  const lastGood = z.safeParse(overridesSchema, saved).data;
  if (lastGood && !isNewer) overrides.set(lastGood);

  async function refresh(): Promise<void> {
    // The browser sends the ETag itself, which needs no preflight from another origin.
    const response = await fetch(`${url}api/tunables`, { cache: 'no-cache', signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer = z.safeParse(overridesSchema, await response.json()).data;
    if (!response.ok || !answer) return;
    const next = keepingLastGood(tunables, answer, overrides.current());
    if (JSON.stringify(next) === JSON.stringify(overrides.current())) return;
    overrides.set(next);
    if (!isNewer) await store.write(STORAGE_KEY, { version: VERSION, ...next });
  }

  async function poll(): Promise<void> {
    const due = new Promise((resolve) => setTimeout(resolve, POLL_MS));
    // A server that is down, slow or talking nonsense leaves the last good values in place.
    if (!document.hidden) await refresh().catch(() => undefined);
    void due.then(poll);
  }
  void poll();
}

function versionOf(saved: unknown): number {
  return Number((saved as { version?: unknown } | null | undefined)?.version ?? VERSION);
}

/** A value that this build cannot use gives way to the last one that it could. */
function keepingLastGood(tunables: readonly Tunable[], { revision, values }: Overrides, last: Overrides): Overrides {
  const bad = new Set(findTunableProblems(tunables, values).map(({ key }) => key));
  const good = Object.entries(values).filter(([key]) => !bad.has(key));
  const kept = Object.entries(last.values).filter(([key]) => bad.has(key));
  return { revision, values: Object.fromEntries([...good, ...kept]) };
}
