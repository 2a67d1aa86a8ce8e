import { BRAND, messageOf } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from './session.ts';

/** Asks for the token. `reason` says why, when a link or a saved token has just failed. */
export function SignIn({ session, reason }: { readonly session: Session; readonly reason?: string }): VNode {
  const [token, setToken] = useState('');
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => void (document.title = `Sign in · ${BRAND.name} console`), []);

  function submit(event: Event): void {
    event.preventDefault();
    session.signInWithToken(token).catch((error: unknown) => setRefusal(messageOf(error)));
  }

  return (
    <main class="sign-in panel">
      <h1>{BRAND.name} console</h1>
      <p>Paste the token that an admin gave you, or open the link that the server printed when it started.</p>
      {(refusal ?? reason) && <p role="alert">{refusal ?? reason}</p>}
      <form onSubmit={submit}>
        <label for="token">Token</label>
        <input
          id="token"
          type="password"
          autocomplete="current-password"
          required
          value={token}
          onInput={({ currentTarget }) => setToken(currentTarget.value)}
        />
        <button class="primary">Sign in</button>
      </form>
      <p class="muted">
        The server's own token is <code>FOURSHIP_CONSOLE_TOKEN</code>, or else the file <code>console-token</code> in
        its data folder.
      </p>
    </main>
  );
}
