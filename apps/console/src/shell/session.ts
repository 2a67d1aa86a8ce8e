import type { Api } from '@fourship/core/console';
import { FourshipError } from '@fourship/core/sim';
import { signal, type Operator, type ReadonlySignal } from '@fourship/kit/sim';

const STORAGE_KEY = 'fourship.console.token';
/** Without a limit, a link that stalls would leave a publish under way for ever. */
const TIMEOUT_MS = 15_000;
const STALE = 'The server no longer takes your token.';
const REVOKED =
  'An admin has revoked your token. Any draft is kept in this browser: sign in with a new token to go on with it.';

/** This browser's access to the server. The sign-in methods throw a sentence that says why they failed. */
export interface Session extends Api {
  /** It follows every tab. A sign-out has a `reason` if it was the server's doing. */
  readonly access: ReadonlySignal<{ readonly token?: string; readonly reason?: string }>;
  /** Whose the token is, once `identify` has found out. */
  readonly operator: ReadonlySignal<Operator | undefined>;
  /** Asks the server whose the token is. A stale one is signed out, and any other failure changes nothing. */
  identify(): Promise<void>;
  signInWithCode(code: string): Promise<void>;
  signInWithToken(token: string): Promise<void>;
  signOut(): void;
}

/** `root` is the server's address. The token is kept in this browser until sign-out. */
export function createSession(root: URL): Session {
  const access = signal<Session['access']['value']>({ token: readSaved() });
  const operator = signal<Operator | undefined>(undefined);
  access.subscribe(() => (operator.value = undefined));
  addEventListener('storage', ({ key }) => void (key === STORAGE_KEY && (access.value = { token: readSaved() })));

  function change(token: string | undefined, reason?: string): void {
    save(token);
    access.value = { token, reason };
  }

  async function request(path: string, init: RequestInit, offered?: string): Promise<Response> {
    const headers = new Headers(init.headers);
    // Authorization is left to the browser, which puts a proxy's password there.
    if (offered !== undefined) headers.set('Fourship-Token', offered);
    // Only until the answer starts, since a long list may take longer to arrive.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
    const options = { ...init, headers, signal: init.signal ?? patience.signal };
    // Browsers would carry the token's header along a redirect to another origin.
    const response = await fetch(new URL(path, root), { ...options, mode: 'same-origin' })
      .catch((error: unknown) => {
        if (init.signal?.aborted) throw error;
        const fault = patience.signal.aborted ? 'The server does not answer.' : 'The server cannot be reached.';
        throw new FourshipError(fault, { code: 'no-answer' });
      })
      .finally(() => clearTimeout(timer));
    if (response.status !== 401 || response.headers.get('Content-Type')?.includes('problem+json')) return response;
    throw new FourshipError('A proxy in front of the server wants its own password. Reload the page to give it.', {
      code: 'proxy-password',
    });
  }

  async function signedFetch(path: string, init: RequestInit = {}): Promise<Response> {
    const sent = access.peek().token;
    const response = await request(path, init, sent);
    if (response.status !== 401) return response;
    const { code } = (await response.clone().json()) as { code?: string };
    if (sent === access.peek().token) change(undefined, code === 'token-revoked' ? REVOKED : STALE);
    return response;
  }

  return {
    access,
    operator,
    fetch: signedFetch,
    async identify() {
      const asked = access.peek();
      const found = await orRefusal(signedFetch('api/session/operator'))
        .then((response) => response.json() as Promise<Operator>)
        .catch(() => undefined);
      if (found && asked === access.peek() && !operator.peek()) operator.value = found;
    },
    async signInWithCode(code) {
      const response = await orRefusal(request('api/session', { method: 'POST', body: JSON.stringify({ code }) }));
      change(((await response.json()) as { token: string }).token);
    },
    async signInWithToken(typed) {
      const offered = typed.trim();
      if (!/^[ -~]+$/.test(offered)) throw new FourshipError('That token is wrong.');
      await orRefusal(request('api/session', {}, offered));
      change(offered);
    },
    signOut: () => change(undefined),
  };
}

async function orRefusal(pending: Promise<Response>): Promise<Response> {
  const response = await pending;
  if (response.ok) return response;
  const problem = (await response.json().catch(() => undefined)) as { detail?: string } | undefined;
  throw new FourshipError(problem?.detail ?? `The server answered ${response.status}.`);
}

function readSaved(): string | undefined {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

function save(token: string | undefined): void {
  try {
    if (token === undefined) localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, token);
  } catch {
    // With storage blocked, the sign-in lasts as long as the page.
  }
}
