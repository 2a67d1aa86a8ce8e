import { formatHash } from '@fourship/core/sim';
import { couch, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { clockTime } from '../../sim/clock-time.ts';
import { changeSpeed, followNext, jumpToMark, SHORTCUTS } from './actions.ts';
import { IconButton } from './icon-button.tsx';
import { Timeline } from './timeline.tsx';
import './transport.css';
import { verdictOf } from './verdict.ts';
import type { Viewer } from './viewer.ts';

/** The bar follows the run at this rate, which is enough for a clock and spares the page. */
const REFRESH_MS = 100;

/** The viewer's controls. */
export default function Transport({ host, params }: ScreenProps<{ viewer: Viewer; leave: () => void }>): JSX.Element {
  const { viewer, leave } = params;
  const { run, following } = viewer;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  function act(change: () => void): void {
    change();
    refresh();
  }

  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const shortcut = SHORTCUTS.get(event.code);
      const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
      const pressesButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
      if (!shortcut || forBrowser || pressesButton || bar.current?.closest('[inert]')) return;
      event.preventDefault();
      act(() => shortcut(viewer));
    }
    // On the document, as a click on the picture takes the focus out of the bar.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [viewer]);

  const verdict = verdictOf(viewer);
  const settled = viewer.seekingTo === undefined;
  const canTakeOver = run.outcome === 'running' && run.pilots.present.length > 0;
  return (
    <div class="replay-transport panel" data-testid="replay-viewer" ref={bar}>
      <h1 class="visually-hidden">Replay</h1>
      <div class="replay-line">
        <span class="replay-clock">
          {clockTime(viewer.time)} <span class="muted">/ {clockTime(viewer.endTime)}</span>
        </span>
        <Timeline viewer={viewer} act={act} />
        <span class="replay-verdict" data-testid="replay-verdict" data-state={verdict.state}>
          {verdict.text}
        </span>
        <code data-testid="replay-hash" title="The hash of the run at this tick">
          {!settled ? 'seeking…' : viewer.playing ? '········' : formatHash(run.hash())}
        </code>
      </div>
      <div class="replay-line replay-buttons">
        <IconButton icon="previous" label="Previous mark" onClick={() => act(() => jumpToMark(viewer, -1))} />
        <IconButton icon="stepBack" label="Step back" onClick={() => act(() => viewer.step(-1))} />
        <IconButton
          main
          icon={viewer.playing ? 'pause' : 'play'}
          label={viewer.playing ? 'Pause' : 'Play'}
          onClick={() => act(() => viewer.toggle())}
        />
        <IconButton icon="stepOn" label="Step forward" onClick={() => act(() => viewer.step(1))} />
        <IconButton icon="next" label="Next mark" onClick={() => act(() => jumpToMark(viewer, 1))} />
        <div class="replay-speed" role="group" aria-label="Speed">
          <IconButton icon="slower" label="Slower" onClick={() => act(() => changeSpeed(viewer, -1))} />
          <output data-testid="replay-speed">{viewer.speed}×</output>
          <IconButton icon="faster" label="Faster" onClick={() => act(() => changeSpeed(viewer, 1))} />
        </div>
        <button
          type="button"
          class={following === undefined ? 'replay-follow' : `replay-follow p${following + 1}`}
          onClick={() => act(() => followNext(viewer))}
        >
          Follow: <bdi>{following === undefined ? 'group' : (viewer.nameOf(following) ?? `P${following + 1}`)}</bdi>
        </button>
        <button
          type="button"
          class="replay-take-over"
          disabled={!canTakeOver}
          onClick={() => host.get(couch).takeOver(run)}
        >
          Take over
        </button>
        <button type="button" onClick={leave}>
          Close
        </button>
      </div>
    </div>
  );
}
