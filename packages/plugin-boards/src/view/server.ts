import { parse, type Host, type Schema } from '@fourship/core/sim';
import { serverAddress } from '@fourship/core/view';
import { OWNER_HEADER, readAnswer, refusal, t } from '@fourship/kit/sim';
import { ownerSecret } from '@fourship/kit/view';

/** More than a GET. `owned` sends this browser's secret with it. */
export interface Asking {
  readonly method?: 'POST';
  readonly body?: Blob;
  readonly owned?: boolean;
  readonly waitMs?: number;
}

/** Long enough to send the largest replay on a slow link. */
const WAIT_MS = 60_000;

/** The server's answer, whatever its status. It throws if there is no server, or none that answers. */
export async function request(host: Host, path: string, asking: Asking = {}): Promise<Response> {
  const { method, body, owned, waitMs = body ? WAIT_MS : WAIT_MS / 4 } = asking;
  const { url } = host.get(serverAddress);
  if (url === undefined) throw refusal('no-server', 'Boards need a server, and this copy of the game has none.');
  const headers = owned ? { [OWNER_HEADER]: await ownerSecret(host) } : undefined;
  try {
    return await fetch(`${url}api/${path}`, { method, body, headers, signal: AbortSignal.timeout(waitMs) });
  } catch {
    throw refusal('unreachable', 'The server cannot be reached.');
  }
}

/** The JSON of a good answer. A refusal is thrown. */
export async function readAs<T>(schema: Schema<T>, response: Response): Promise<T> {
  return parse(schema, await readAnswer(response), t('The server’s answer'));
}

/** `request`, and then `readAs`. */
export async function ask<T>(host: Host, path: string, schema: Schema<T>, asking?: Asking): Promise<T> {
  return readAs(schema, await request(host, path, asking));
}

/** A request's body. */
export function jsonBody(value: object): Blob {
  return new Blob([JSON.stringify(value)], { type: 'application/json' });
}

/** The route of a board. */
export function boardPath(board: string): string {
  return `boards/${encodeURIComponent(board)}`;
}
