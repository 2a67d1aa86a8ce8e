import { messageOf, type Host } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from './session.ts';
import { SignIn } from './sign-in.tsx';
import { Workspace } from './workspace.tsx';

interface Access {
  readonly state: 'checking' | 'in' | 'out';
  readonly reason?: string;
}

/** The sign-in page, or the tab that the address's fragment names. */
export function App({ host, session }: { readonly host: Host; readonly session: Session }): VNode | null {
  const [access, setAccess] = useState<Access>({ state: 'checking' });
  const [tabId, setTabId] = useState('');

  useEffect(() => {
    session.onChange = (reason) => setAccess({ state: session.isSignedIn() ? 'in' : 'out', reason });
    function resume(reason?: string): void {
      session.onChange(reason);
      // Finds out at once if the saved token is stale. Each tab says so itself if the server is away.
      if (session.isSignedIn()) session.fetch('api/session').catch(() => undefined);
    }
    function followAddress(): boolean {
      const code = takeCode();
      setTabId(location.hash.slice(1));
      // A used link does no harm to a browser that is signed in already.
      if (code) session.signInWithCode(code).catch((error: unknown) => resume(messageOf(error)));
      return Boolean(code);
    }
    addEventListener('hashchange', followAddress);
    if (!followAddress()) resume();
    return () => removeEventListener('hashchange', followAddress);
  }, [session]);

  if (access.state === 'checking') return null;
  if (access.state === 'out') return <SignIn session={session} reason={access.reason} />;
  return <Workspace host={host} tabId={tabId} onSignOut={() => session.signOut()} />;
}

/** Reads a sign-in link's code, and takes it out of the address bar and the history. */
function takeCode(): string | null {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (code !== null) history.replaceState(null, '', location.pathname);
  return code;
}
