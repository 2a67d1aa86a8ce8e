import { isFourshipError, type Host } from '@fourship/core/sim';
import { serverAddress } from '@fourship/core/view';
import { inflateAtMost, refusal, t } from '@fourship/kit/sim';
import { askServer, askServerForBytes } from '@fourship/kit/view';
import { deflateSync } from 'fflate';
import * as z from 'zod/mini';
import { addressOfLink, readLinkId } from '../shared/address.ts';
import { keptLinkSchema, linkDocument, MAX_FILE_BYTES, type KeptLink, type Link } from '../shared/link.ts';
import { noSuchLink } from '../shared/refusals.ts';
import { writeUpload } from '../shared/upload.ts';

/** One of this browser's links. */
export type MadeLink = Required<KeptLink>;

/** A run as a link has it. */
export interface SharedRun {
  readonly link: Link;
  readonly replay: Uint8Array;
  /** The run at the link's time. Without it, the viewer has to fly there. */
  readonly snapshot?: Uint8Array;
}

/** Enough for the largest link on a slow phone's connection. */
const waitMs = 120_000;

/** Many times the most crowded run's. */
const MAX_SNAPSHOT_BYTES = 16 * 1024 * 1024;

const NOTHING = new Uint8Array();

/** For `catch`: says in a player's words what any route may answer. */
function reword(error: unknown): never {
  const code = isFourshipError(error) && error.code;
  if (code === 'not-found') throw refusal('no-links', 'This game’s server does not keep links.');
  if (code === 'too-many-requests') throw refusal(code, 'That is too many links at once. Wait a minute.');
  throw error;
}

function withAddress(host: Host, link: KeptLink): MadeLink {
  return { ...link, url: link.url ?? addressOfLink(host.get(serverAddress).url ?? '', link.id) };
}

/** Sends a run to the server. A moment that is too large stays behind, which only makes the link slower to open. */
export async function makeLink(host: Host, run: SharedRun & { readonly picture?: Blob }): Promise<MadeLink> {
  const packed = run.snapshot ? deflateSync(run.snapshot) : NOTHING;
  const moment = packed.length <= MAX_FILE_BYTES.moment ? packed : NOTHING;
  const picture = run.picture ? new Uint8Array(await run.picture.arrayBuffer()) : NOTHING;
  const body = writeUpload({ link: run.link, files: { replay: run.replay, moment, picture } });
  const request = { method: 'POST', body, owned: true } as const;
  return withAddress(host, await askServer(host, 'links', keptLinkSchema, request).catch(reword));
}

/** This browser's links, the newest first. */
export async function listLinks(host: Host): Promise<MadeLink[]> {
  const schema = z.array(keptLinkSchema as z.ZodMiniType<KeptLink>);
  const links = await askServer(host, 'links/mine', schema, { owned: true }).catch(reword);
  return links.map((link) => withAddress(host, link));
}

/** Has the server forget one of this browser's links. */
export async function withdrawLink(host: Host, id: string): Promise<void> {
  await askServerForBytes(host, `links/${id}/withdrawal`, { method: 'POST', owned: true }).catch(reword);
}

function unpackMoment(packed: Uint8Array): Uint8Array | undefined {
  try {
    return packed.length > 0 ? inflateAtMost(packed, MAX_SNAPSHOT_BYTES, t('The link')) : undefined;
  } catch {
    return undefined;
  }
}

/** The run behind an id as it was typed or pasted. */
export async function fetchRun(host: Host, typed: string): Promise<SharedRun> {
  const id = readLinkId(typed);
  if (id === undefined) throw noSuchLink();
  const [about, replay, moment] = await Promise.all([
    askServer(host, `links/${id}`, z.unknown(), { waitMs }),
    askServerForBytes(host, `links/${id}/replay`, { waitMs }),
    askServerForBytes(host, `links/${id}/moment`, { waitMs }),
  ]).catch(reword);
  return { link: linkDocument.read(about, t('The link')), replay, snapshot: unpackMoment(moment) };
}
