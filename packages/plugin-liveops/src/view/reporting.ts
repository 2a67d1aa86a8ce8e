import type { Host } from '@fourship/core/sim';
import { serverAddress, storage } from '@fourship/core/view';
import { draftFrame } from './follow-draft.ts';

const STORAGE_KEY = 'liveops/reporting';

/** Where reports go: only to the server that served this page, and never from a run on a draft. */
export function reportsUrl(host: Host): string | undefined {
  const { url } = host.get(serverAddress);
  const servedThisPage = url !== undefined && new URL(url, location.href).origin === location.origin;
  return servedThisPage && !draftFrame() ? `${url}api/runs` : undefined;
}

/** On until the player says otherwise. A choice that cannot be read counts as off. */
export async function isReportingOn(host: Host): Promise<boolean> {
  const saved = (await host.get(storage).read(STORAGE_KEY)) as { on?: unknown } | null | undefined;
  return saved === undefined || saved?.on === true;
}

/** Saves the player's choice. */
export async function switchReporting(host: Host, on: boolean): Promise<void> {
  await host.get(storage).write(STORAGE_KEY, { version: 1, on });
}
