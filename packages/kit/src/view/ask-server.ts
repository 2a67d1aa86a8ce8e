import { parse, type Host, type Schema } from '@fourship/core/sim';
import { serverAddress } from '@fourship/core/view';
import { readAnswer } from '../sim/answers.ts';
import { t } from '../sim/messages.ts';
import { OWNER_HEADER, UPLOAD_TYPE } from '../sim/owners.ts';
import { refusal } from '../sim/refusals.ts';
import { ownerSecret } from './storage/owner-secret.ts';

/** More than a plain GET. */
export interface ServerRequest {
  /** Pages of other origins have no other. */
  readonly method?: 'POST';
  /** Bytes are sent as `UPLOAD_TYPE`, and anything else as JSON. */
  readonly body?: Uint8Array | object;
  /** Sends this browser's `ownerSecret` with it. */
  readonly owned?: boolean;
  /** For the whole answer. It is 15 s when left out, or two minutes with a body. */
  readonly waitMs?: number;
}

const WAIT_MS = { plain: 15_000, withBody: 120_000 };

function blobOf(body: Uint8Array | object): Blob {
  return body instanceof Uint8Array
    ? new Blob([new Uint8Array(body)], { type: UPLOAD_TYPE })
    : new Blob([JSON.stringify(body)], { type: 'application/json' });
}

/** The whole answer of a route under `api/`, whatever its status. It throws with the code `no-server` or `unreachable`. */
export async function requestServer(host: Host, route: string, request: ServerRequest = {}): Promise<Response> {
  const { method, body, owned, waitMs = body ? WAIT_MS.withBody : WAIT_MS.plain } = request;
  const { url } = host.get(serverAddress);
  if (url === undefined) throw refusal('no-server', 'This needs a server, and this copy of the game has none.');
  const init = {
    method,
    body: body && blobOf(body),
    headers: owned ? { [OWNER_HEADER]: await ownerSecret(host) } : undefined,
  };
  try {
    const response = await fetch(`${url}api/${route}`, { ...init, signal: AbortSignal.timeout(waitMs) });
    // A link can also drop in the middle of an answer.
    await response.clone().arrayBuffer();
    return response;
  } catch {
    throw refusal('unreachable', 'The server cannot be reached.');
  }
}

/** The JSON of a good answer, checked. A refusal is thrown, for `describeError`. */
export async function askServer<T>(host: Host, route: string, schema: Schema<T>, request?: ServerRequest): Promise<T> {
  return parse(schema, await readAnswer(await requestServer(host, route, request)), t('The server’s answer'));
}

/** The same for an answer that is a file, or empty. */
export async function askServerForBytes(host: Host, route: string, request?: ServerRequest): Promise<Uint8Array> {
  const response = await requestServer(host, route, request);
  if (!response.ok) await readAnswer(response);
  return new Uint8Array(await response.arrayBuffer());
}
