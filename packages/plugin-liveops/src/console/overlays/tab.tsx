import { createAction, Outcome, useLoaded } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ListedOverlay, OverlayState } from '../../shared/overlays.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { formFor } from './form-state.ts';
import { localZone } from './local-time.ts';
import { openForm } from './open-form.ts';
import { OverlayCard } from './overlay-card.tsx';
import { OverlayEditor } from './overlay-editor.tsx';
import './overlays.css';
import { listOverlays, replaceOverlay } from './requests.ts';

/** States change with the server's clock, and not with the revision. */
const REFRESH_MS = 1000;
const STATES: readonly OverlayState[] = ['on', 'scheduled', 'ended'];

function Overlays(props: LiveProps): VNode {
  const { host } = props;
  const [turn, setTurn] = useState(0);
  const loaded = useLoaded(() => listOverlays(host), turn);
  const { value: listing, fault } = loaded;
  const [changing] = useState(createAction);
  const top = useRef<HTMLDivElement>(null);
  const form = host.get(openForm);
  const refresh = (): void => setTurn((last) => last + 1);
  useEffect(() => {
    if (fault) return undefined;
    const timer = setTimeout(refresh, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  if (!listing) return fault ? <p role="alert">{fault}</p> : <p class="muted">Loading…</p>;

  function open(overlay?: ListedOverlay): void {
    form.value = formFor(overlay);
    changing.said.value = {};
  }

  function close(done?: string): void {
    form.value = undefined;
    changing.said.value = { done };
    top.current?.focus();
    refresh();
  }

  const change = (work: () => Promise<string>): void =>
    void changing.start(work).then(() => {
      top.current?.focus();
      refresh();
    });

  async function end(overlay: ListedOverlay): Promise<string> {
    const { now } = await listOverlays(host);
    // The server gives whole seconds, and an end must be after its start.
    const until = new Date(Math.max(Date.parse(now), overlay.from ? Date.parse(overlay.from) + 1 : 0)).toISOString();
    const revision = await replaceOverlay(host, overlay.name, overlay, { ...overlay, until });
    return `Ended ${overlay.name}, as revision ${revision}.`;
  }

  async function remove(overlay: ListedOverlay): Promise<string> {
    const revision = await replaceOverlay(host, overlay.name, overlay, undefined);
    return `Deleted ${overlay.name}, as revision ${revision}. A rollback in History brings it back.`;
  }

  const { overlays, now } = listing;
  const current = overlays.find(({ name }) => name === form.value?.base?.name);
  return (
    <div class="overlays" ref={top} tabIndex={-1}>
      <div class="row">
        <span class="muted">
          An overlay lays values over the live ones, for a time or for a share of players. Times are in {localZone()}.
        </span>
        <button class="primary" disabled={form.value !== undefined} onClick={() => open()}>
          New overlay
        </button>
      </div>
      <Outcome of={changing} doing="Saving…" />
      {form.value && <OverlayEditor {...props} form={form.value} current={current} now={now} onClose={close} />}
      {overlays.length === 0 && !form.value && (
        <p class="panel muted">None yet. Make one for a weekend's event, a staged roll-out or an experiment.</p>
      )}
      <ul>
        {STATES.flatMap((wanted) => overlays.filter(({ state }) => state === wanted)).map((overlay) => (
          <OverlayCard
            {...props}
            key={overlay.name}
            overlay={overlay}
            onEdit={form.value ? undefined : () => open(overlay)}
            onEnd={() => change(() => end(overlay))}
            onDelete={() => change(() => remove(overlay))}
          />
        ))}
      </ul>
    </div>
  );
}

export default withLive(Overlays);
