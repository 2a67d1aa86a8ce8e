import { messageOf, type Host } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from './session.ts';
import { SignIn } from './sign-in.tsx';
import { Workspace } from './workspace.tsx';

/** How soon an operator learns that their token was revoked, on a tab that asks the server nothing itself. */
const IDENTIFY_MS = 3000;

/** The sign-in page, or the tab that the address's fragment names. */
export function App({ host, session }: { readonly host: Host; readonly session: Session }): VNode | null {
  // Undefined until any sign-in link has been tried.
  const [link, setLink] = useState<{ readonly refusal?: string }>();
  const { token, reason } = session.access.value;
  const [tabId, setTabId] = useState('');

  useEffect(() => {
    function followAddress(): boolean {
      const code = takeCode();
      setTabId(location.hash.slice(1));
      // A used link does no harm to a browser that is signed in already.
      if (code)
        session.signInWithCode(code).then(
          () => setLink({}),
          (error: unknown) => setLink({ refusal: messageOf(error) }),
        );
      return Boolean(code);
    }
    addEventListener('hashchange', followAddress);
    if (!followAddress()) setLink({});
    return () => removeEventListener('hashchange', followAddress);
  }, [session]);

  useEffect(() => {
    if (!link || token === undefined) return;
    void session.identify();
    const timer = setInterval(() => void (document.hidden || session.identify()), IDENTIFY_MS);
    return () => clearInterval(timer);
  }, [session, link, session.access.value]);

  function signOut(): void {
    setLink({});
    session.signOut();
  }

  if (!link) return null;
  if (token === undefined) return <SignIn session={session} reason={reason ?? link.refusal} />;
  return <Workspace host={host} tabId={tabId} onSignOut={signOut} />;
}

/** Reads a sign-in link's code, and takes it out of the address bar and the history. */
function takeCode(): string | null {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (code !== null) history.replaceState(null, '', location.pathname);
  return code;
}
