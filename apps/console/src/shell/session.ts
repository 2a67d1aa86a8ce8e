import type { Api } from '@fourship/core/console';
import { FourshipError } from '@fourship/core/sim';

const STORAGE_KEY = 'fourship.console.token';
/** Without a limit, a link that stalls would leave a publish under way for ever. */
const TIMEOUT_MS = 15_000;

/** This browser's access to the server. The sign-in methods throw a sentence that says why they failed. */
export interface Session extends Api {
  isSignedIn(): boolean;
  signInWithCode(code: string): Promise<void>;
  signInWithToken(token: string): Promise<void>;
  signOut(): void;
  /** Called after a sign-in or sign-out in any tab, with the reason if it was the server's doing. */
  onChange: (reason?: string) => void;
}

/** `root` is the server's address. The token is kept in this browser until sign-out. */
export function createSession(root: URL): Session {
  let token = readSaved();

  function change(next: string | undefined, reason?: string): void {
    token = next;
    save(next);
    session.onChange(reason);
  }

  async function request(path: string, init: RequestInit, bearer?: string): Promise<Response> {
    const headers = new Headers(init.headers);
    if (bearer !== undefined) headers.set('Authorization', `Bearer ${bearer}`);
    // Only until the answer starts, since a long list may take longer to arrive.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
    try {
      return await fetch(new URL(path, root), { ...init, headers, signal: init.signal ?? patience.signal });
    } catch (error) {
      if (init.signal?.aborted) throw error;
      throw new FourshipError(
        patience.signal.aborted ? 'The server does not answer.' : 'The server cannot be reached.',
      );
    } finally {
      clearTimeout(timer);
    }
  }

  const session: Session = {
    onChange: () => undefined,
    isSignedIn: () => token !== undefined,
    async fetch(path, init = {}) {
      const sent = token;
      const response = await request(path, init, sent);
      if (response.status === 401 && sent === token) change(undefined, 'The server no longer takes your token.');
      return response;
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
  addEventListener('storage', ({ key }) => {
    if (key !== STORAGE_KEY) return;
    token = readSaved();
    session.onChange();
  });
  return session;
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
