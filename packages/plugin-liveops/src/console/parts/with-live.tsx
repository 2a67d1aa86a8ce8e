import type { Host } from '@fourship/core/sim';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Overrides } from '../../shared/overrides.ts';
import { editor as editorService, type Editor } from '../draft/editor.ts';
import type { Draft } from '../draft/draft.ts';
import './parts.css';

const REFRESH_MS = 2000;

/** What a page about the tunables is drawn from. */
export interface LiveProps {
  readonly host: Host;
  readonly editor: Editor;
  readonly live: Overrides;
  readonly draft: Draft;
}

/** Makes a tab of a page that needs the live values, and keeps them fresh while it is open. */
export function withLive(Page: ComponentType<LiveProps>): ComponentType<{ readonly host: Host }> {
  return function LiveTab({ host }): VNode {
    const editor = host.get(editorService);
    const [live, outage, { draft, warning }] = [editor.live.value, editor.outage.value, editor.saved.value];
    useEffect(() => {
      let asking = false;
      async function refresh(): Promise<void> {
        asking = true;
        await editor.refresh();
        asking = false;
      }
      void refresh();
      const timer = setInterval(() => void (document.hidden || asking || refresh()), REFRESH_MS);
      return () => clearInterval(timer);
    }, [editor]);
    return (
      <>
        {outage && <p role="alert">{outage} Trying again…</p>}
        {warning && <p role="alert">{warning}</p>}
        {live ? <Page host={host} editor={editor} live={live} draft={draft} /> : <p class="muted">Loading…</p>}
      </>
    );
  };
}
