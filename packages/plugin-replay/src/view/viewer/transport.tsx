import { formatHash } from '@fourship/core/sim';
import { couch, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { clockTime } from '../../sim/clock-time.ts';
import { jumpToMark, SHORTCUTS } from './actions.ts';
import { IconButton } from './icon-button.tsx';
import { Timeline } from './timeline.tsx';
import './transport.css';
import { verdictOf } from './verdict.ts';
import { SPEEDS, type Viewer } from './viewer.ts';

/** The bar follows the run at this rate, which is enough for a clock and spares the page. */
const REFRESH_MS = 100;

/** The viewer's controls. */
export default function Transport({ host, params }: ScreenProps<{ viewer: Viewer; leave: () => void }>): JSX.Element {
  const { viewer, leave } = params;
  const { run } = viewer;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  function act(change: () => void): void {
    change();
    refresh();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const shortcut = SHORTCUTS.get(event.code);
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(() => shortcut(viewer));
  }

  const verdict = verdictOf(viewer);
  const settled = viewer.seekingTo === undefined;
  const canTakeOver = settled && run.outcome === 'running' && run.pilots.present.length > 0;
  return (
    <div class="replay-transport panel" data-testid="replay-viewer" onKeyDown={onKeyDown}>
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
        <select
          aria-label="Speed"
          value={viewer.speed}
          onChange={({ currentTarget }) => act(() => (viewer.speed = Number(currentTarget.value)))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed}×</option>
          ))}
        </select>
        <FollowChoice viewer={viewer} act={act} />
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

function FollowChoice({ viewer, act }: { viewer: Viewer; act: (change: () => void) => void }): JSX.Element {
  const pilots = viewer.run.pilots.slots.filter(({ slot, present }) => present || slot === viewer.following);
  const choose = (value: string): void => act(() => (viewer.following = value === 'group' ? undefined : Number(value)));
  return (
    <select
      aria-label="Follow"
      value={viewer.following ?? 'group'}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <option value="group">Follow the group</option>
      {pilots.map(({ slot }) => (
        <option key={slot} value={slot}>
          Follow {viewer.nameOf(slot) ?? `P${slot + 1}`}
        </option>
      ))}
    </select>
  );
}
