import { tabs, type Tab } from '@fourship/core/console';
import { BRAND, compareText, messageOf, type Host } from '@fourship/core/sim';
import { signedIn } from '@fourship/kit/console';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';

interface WorkspaceProps {
  readonly host: Host;
  /** The first tab shows when there is no such tab. */
  readonly tabId: string;
  readonly onSignOut: () => void;
}

/** The row of tabs, and the one that is open. */
export function Workspace({ host, tabId, onSignOut }: WorkspaceProps): VNode {
  const all = host.all(tabs).toSorted((a, b) => a.order - b.order || compareText(a.id, b.id));
  const open = all.find(({ id }) => id === tabId) ?? all[0];
  const operator = host.get(signedIn).value;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${open.label} · ${BRAND.name} console`;
    // As after following a link to another page, the keyboard and screen readers start from its top.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [open]);

  return (
    <>
      <header class="masthead">
        <strong>{BRAND.name}</strong>
        <a href="../" target="_blank">
          Open the game
        </a>
        {operator && (
          <span data-testid="operator">
            {operator.name} <span class="tag">{operator.role}</span>
          </span>
        )}
        <button onClick={onSignOut}>Sign out</button>
        <nav aria-label="Console">
          {all.map(({ id, label }) => (
            <a key={id} href={`#${id}`} aria-current={id === open.id ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main aria-label="Console">
        <h1 ref={heading} tabIndex={-1}>
          {open.label}
        </h1>
        <TabPage key={open.id} host={host} tab={open} />
      </main>
    </>
  );
}

/** A tab that fails to load or throws takes no other with it. */
function TabPage({ host, tab }: { readonly host: Host; readonly tab: Tab }): VNode {
  const [loaded, setLoaded] = useState<{ default: ComponentType<{ host: Host }> }>();
  const [fault, setFault] = useState<string>();
  useErrorBoundary((error: unknown) => setFault(messageOf(error)));
  useEffect(() => void tab.load().then(setLoaded, (error: unknown) => setFault(messageOf(error))), [tab]);

  if (fault !== undefined) return <p role="alert">This tab failed ({fault}). Reload the page to try again.</p>;
  return loaded ? <loaded.default host={host} /> : <p class="muted">Loading…</p>;
}
