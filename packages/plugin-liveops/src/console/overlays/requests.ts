import { api } from '@fourship/core/console';
import { FourshipError, parse, type Host } from '@fourship/core/sim';
import { askApi } from '@fourship/kit/console';
import { readAnswer } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { isSameOverlay } from '../../shared/changes.ts';
import type { ExperimentAnswer } from '../../shared/experiment.ts';
import { overlayShape, type ListedOverlay, type Overlay } from '../../shared/overlays.ts';
import { revisionSchema } from '../../shared/overrides.ts';

const listSchema = z.array(z.object({ ...overlayShape, state: z.enum(['scheduled', 'on', 'ended']) }));
const writtenSchema = z.object({ revision: revisionSchema });

/** The overlays, and what a write needs of the answer that listed them. */
interface Listing {
  readonly overlays: readonly ListedOverlay[];
  readonly tag: string;
  /** The server's clock, to the second. */
  readonly now: string;
}

/** Asks the server for every overlay. */
export async function listOverlays(host: Host): Promise<Listing> {
  const response = await host.get(api).fetch('api/overlays');
  const overlays = parse(listSchema, await readAnswer(response), 'The overlays');
  const { headers } = response;
  return { overlays, tag: headers.get('ETag') ?? '', now: new Date(headers.get('Date') ?? '').toISOString() };
}

/**
 * Puts `next` in place of `seen`, and gives the new revision. Undefined stands for no overlay. It is refused if somebody
 * else has changed that overlay since it was seen, whatever else has been published.
 */
export async function replaceOverlay(
  host: Host,
  name: string,
  seen: Overlay | undefined,
  next: Overlay | undefined,
): Promise<number> {
  const { overlays, tag } = await listOverlays(host);
  const current = overlays.find((overlay) => overlay.name === name);
  if (!isSameOverlay(current, seen)) {
    const reason = seen ? `Somebody else has just changed ${name}` : `There is already an overlay named ${name}`;
    throw new FourshipError(`${reason}, so nothing was saved.`, { code: 'stale-overlay' });
  }
  const response = await host.get(api).fetch(`api/overlays/${name}`, {
    method: next ? 'PUT' : 'DELETE',
    headers: { 'Content-Type': 'application/json', 'If-Match': tag },
    body: next && JSON.stringify(next),
  });
  if (response.status === 412) throw new FourshipError('Somebody else published at the same moment. Try again.');
  return parse(writtenSchema, await readAnswer(response), "The server's answer").revision;
}

/** Asks the server to compare an overlay's sides. An empty `mode` is every mode. */
export function fetchExperiment(host: Host, name: string, bots: boolean, mode: string): Promise<ExperimentAnswer> {
  const query = new URLSearchParams({ bots: `${bots}`, ...(mode !== '' && { mode }) });
  return askApi(host, `api/overlays/${name}/experiment?${query}`);
}
