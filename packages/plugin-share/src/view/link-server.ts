import { isFourshipError, parse, type Host } from '@fourship/core/sim';
import { serverAddress } from '@fourship/core/view';
import { inflateAtMost, OWNER_HEADER, readAnswer, refusal, t, UPLOAD_TYPE } from '@fourship/kit/sim';
import { ownerSecret } from '@fourship/kit/view';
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
const TIMEOUT_MS = 120_000;

/** Many times the most crowded run's. */
const MAX_SNAPSHOT_BYTES = 16 * 1024 * 1024;

const NOTHING = new Uint8Array();

function serverOf(host: Host): string {
  const { url } = host.get(serverAddress);
  if (url !== undefined) return url;
  throw refusal('no-server', 'This copy of the game has no server, so it cannot fetch a shared run.');
}

/** The whole of a good answer. A refusal is thrown, in the server's words. */
async function ask(host: Host, path: string, init?: RequestInit): Promise<Uint8Array> {
  const address = `${serverOf(host)}api/links${path}`;
  try {
    const response = await fetch(address, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) await readAnswer(response);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    if (!isFourshipError(error))
      throw refusal('unreachable', 'The server cannot be reached. Check your connection, and try again.');
    if (error.code === 'not-found') throw refusal('no-links', 'This game’s server does not keep links.');
    if (error.code === 'too-many-requests') throw refusal(error.code, 'That is too many links at once. Wait a minute.');
    throw error;
  }
}

async function askJson(host: Host, path: string, init?: RequestInit): Promise<unknown> {
  return readAnswer(new Response((await ask(host, path, init)) as Uint8Array<ArrayBuffer>));
}

async function asOwner(host: Host): Promise<Record<string, string>> {
  return { [OWNER_HEADER]: await ownerSecret(host) };
}

function withAddress(host: Host, link: KeptLink): MadeLink {
  return { ...link, url: link.url ?? addressOfLink(serverOf(host), link.id) };
}

/** Sends a run to the server. A moment that is too large stays behind, which only makes the link slower to open. */
export async function makeLink(host: Host, run: SharedRun & { readonly picture?: Blob }): Promise<MadeLink> {
  const packed = run.snapshot ? deflateSync(run.snapshot) : NOTHING;
  const moment = packed.length <= MAX_FILE_BYTES.moment ? packed : NOTHING;
  const picture = run.picture ? new Uint8Array(await run.picture.arrayBuffer()) : NOTHING;
  const body = writeUpload({ link: run.link, files: { replay: run.replay, moment, picture } });
  const headers = { ...(await asOwner(host)), 'Content-Type': UPLOAD_TYPE };
  const answer = await askJson(host, '', { method: 'POST', headers, body });
  return withAddress(host, parse(keptLinkSchema, answer, t('The link')));
}

/** This browser's links, the newest first. */
export async function listLinks(host: Host): Promise<MadeLink[]> {
  const answer = await askJson(host, '/mine', { headers: await asOwner(host) });
  const links = parse(z.array(keptLinkSchema as z.ZodMiniType<KeptLink>), answer, t('The link'));
  return links.map((link) => withAddress(host, link));
}

/** Has the server forget one of this browser's links. */
export async function withdrawLink(host: Host, id: string): Promise<void> {
  await ask(host, `/${id}/withdrawal`, { method: 'POST', headers: await asOwner(host) });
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
    askJson(host, `/${id}`),
    ask(host, `/${id}/replay`),
    ask(host, `/${id}/moment`),
  ]);
  return { link: linkDocument.read(about, t('The link')), replay, snapshot: unpackMoment(moment) };
}
