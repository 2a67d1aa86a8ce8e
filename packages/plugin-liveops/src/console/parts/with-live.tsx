import type { Host } from '@fourship/core/sim';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Overrides } from '../../shared/overrides.ts';
import { desk as deskService, type Desk } from '../draft/desk.ts';
import type { Draft } from '../draft/draft.ts';
import { useWatched } from './hooks.ts';
import './parts.css';

const REFRESH_MS = 2000;

/** What a page about the tunables is drawn from. */
export interface LiveProps {
  readonly host: Host;
  readonly desk: Desk;
  readonly live: Overrides;
  readonly draft: Draft;
}

/** Makes a tab of a page that needs the live values, and keeps them fresh while it is open. */
export function withLive(Page: ComponentType<LiveProps>): ComponentType<{ readonly host: Host }> {
  return function LiveTab({ host }): VNode {
    const desk = host.get(deskService);
    const { live, draft, warning, outage } = useWatched(desk);
    useEffect(() => {
      let asking = false;
      async function refresh(): Promise<void> {
        asking = true;
        await desk.refresh();
        asking = false;
      }
      void refresh();
      const timer = setInterval(() => void (document.hidden || asking || refresh()), REFRESH_MS);
      return () => clearInterval(timer);
    }, [desk]);
    return (
      <>
        {outage && <p role="alert">{outage} Trying again…</p>}
        {warning && <p role="alert">{warning}</p>}
        {live ? <Page host={host} desk={desk} live={live} draft={draft} /> : <p class="muted">Loading…</p>}
      </>
    );
  };
}
