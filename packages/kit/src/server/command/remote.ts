import { FourshipError, parse, readTextFile, type Schema } from '@fourship/core/sim';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { readAnswer } from '../../sim/answers.ts';
import { UPLOAD_TYPE } from '../../sim/owners.ts';
import { blame } from '../blame.ts';

/** The flags of a subcommand that talks to a server. */
export interface RemoteFlags {
  readonly url: string;
  readonly data?: string;
  readonly json?: boolean;
}

/** More than a GET. */
export interface RemoteRequest {
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Bytes are sent as an upload, and anything else as JSON. */
  readonly body?: object;
}

/** Asks a server, at a path such as `api/tunables`. A refusal is thrown, in the server's words. */
export type Ask = <T>(path: string, answer: Schema<T>, request?: RemoteRequest) => Promise<T>;

const TIMEOUT_MS = 15_000;

/** The server that `--url` names, for its public routes. */
export function connect({ url }: RemoteFlags): Ask {
  return askerOf(rootAt(url), {});
}

/** The server that `--url` names, with an operator's token. */
export async function signIn({ url, data = '.data' }: RemoteFlags): Promise<Ask> {
  const root = rootAt(url);
  const token = await findToken(root, data);
  // A proxy's password takes the usual header.
  return askerOf(root, root.username ? { 'Fourship-Token': token } : { Authorization: `Bearer ${token}` });
}

/** Takes the game's address or the console's, with a proxy's name and password if it has them. */
function rootAt(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new FourshipError("--url must be the server's address, such as http://127.0.0.1:4444.");
  }
  url.pathname = url.pathname.replace(/(\/console)?\/*$/, '/');
  return url;
}

/** A data folder's token is for the server on this machine, so it is sent to no other. */
async function findToken({ hostname }: URL, data: string): Promise<string> {
  let token = process.env.FOURSHIP_CONSOLE_TOKEN?.trim() ?? '';
  if (token === '' && ['127.0.0.1', 'localhost', '[::1]'].includes(hostname)) {
    const file = join(data, 'console-token');
    token = readTextFile(await readFile(file).catch(() => Buffer.of()), `The file ${file}`).trim();
  }
  if (/^[ -~]+$/.test(token)) return token;
  throw new FourshipError("This needs an operator's token: set FOURSHIP_CONSOLE_TOKEN, or give a local --data.");
}

function askerOf({ origin, pathname, username, password }: URL, signature: Record<string, string>): Ask {
  return async (path, answer, { method, headers: more, body } = {}) => {
    const [type, sent] =
      body instanceof Uint8Array ? [UPLOAD_TYPE, new Uint8Array(body)] : ['application/json', JSON.stringify(body)];
    const headers = new Headers({ ...signature, ...more, ...(body && { 'Content-Type': type }) });
    if (username) {
      headers.set('Authorization', `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}`);
    }
    const init = { method, headers, body: sent, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await fetch(origin + pathname + path, init).catch(blame(`Cannot reach ${origin}`));
    if (/^Basic\b/i.test(response.headers.get('WWW-Authenticate') ?? '')) {
      const fault = username
        ? 'refused the name and password in --url'
        : 'asks for a password: put NAME:PASSWORD@ before the host in --url';
      throw new FourshipError(`A proxy in front of ${origin} ${fault}.`, { code: 'proxy-password' });
    }
    return parse(answer, await readAnswer(response), "The server's answer");
  };
}
