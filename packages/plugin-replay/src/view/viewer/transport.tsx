import { clockTime, formatHash } from '@fourship/core/sim';
import { couch, type ScreenProps } from '@fourship/core/view';
import { formatNumber, pilotName, t, tIn } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { changeSpeed, followNext, jumpToMark } from './actions.ts';
import { IconButton } from './icon-button.tsx';
import { PluginActions } from './plugin-actions.tsx';
import { Timeline } from './timeline.tsx';
import './transport.css';
import { useShortcuts } from './use-shortcuts.ts';
import { useTucking } from './use-tucking.ts';
import { verdictOf } from './verdict.ts';
import type { Viewer } from './viewer.ts';

/** The bar follows the run at this rate, which is enough for a clock and spares the page. */
const REFRESH_MS = 100;

/** The viewer's controls. */
export default function Transport({ host, params }: ScreenProps<{ viewer: Viewer; leave: () => void }>): JSX.Element {
  const { viewer, leave } = params;
  const { run, following } = viewer;
  const [, setRefreshedAt] = useState(0);
  const refresh = (): void => setRefreshedAt(performance.now());
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  function act(change: () => void): void {
    change();
    refresh();
  }

  const bar = useRef<HTMLDivElement>(null);
  const verdict = verdictOf(viewer);
  const settled = viewer.seekingTo === undefined;
  const tucked = useTucking(bar, viewer.playing && settled && verdict.state !== 'differs');
  useShortcuts(bar, viewer);
  const canTakeOver = run.outcome === 'running' && run.pilots.present.length > 0;
  return (
    <div class="replay-transport panel" data-testid="replay-viewer" data-tucked={tucked || undefined} ref={bar}>
      <h1 class="visually-hidden">{t('Replay')}</h1>
      <div class="replay-line">
        <span class="replay-clock">
          {clockTime(viewer.time)} <span class="muted">/ {clockTime(viewer.endTime)}</span>
        </span>
        <Timeline viewer={viewer} act={act} />
        <span class="replay-verdict" data-testid="replay-verdict" data-state={verdict.state}>
          {verdict.text}
        </span>
        <code data-testid="replay-hash" title={t('The hash of the run at this tick')}>
          {settled ? (
            <span translate={false}>{viewer.playing ? '········' : formatHash(run.hash())}</span>
          ) : (
            t('seeking…')
          )}
        </code>
      </div>
      <div class="replay-line replay-buttons">
        <IconButton icon="previous" label={t('Previous mark')} onClick={() => act(() => jumpToMark(viewer, -1))} />
        <IconButton icon="stepBack" label={t('Step back')} onClick={() => act(() => viewer.step(-1))} />
        <IconButton
          main
          icon={viewer.playing ? 'pause' : 'play'}
          label={viewer.playing ? t('Pause') : tIn('a replay', 'Play')}
          onClick={() => act(() => viewer.toggle())}
        />
        <IconButton icon="stepOn" label={t('Step forward')} onClick={() => act(() => viewer.step(1))} />
        <IconButton icon="next" label={t('Next mark')} onClick={() => act(() => jumpToMark(viewer, 1))} />
        <div class="replay-speed" role="group" aria-label={t('Speed')}>
          <IconButton icon="slower" label={t('Slower')} onClick={() => act(() => changeSpeed(viewer, -1))} />
          <output data-testid="replay-speed">{formatNumber(viewer.speed)}×</output>
          <IconButton icon="faster" label={t('Faster')} onClick={() => act(() => changeSpeed(viewer, 1))} />
        </div>
        <button
          type="button"
          class={following === undefined ? 'replay-follow' : `replay-follow p${following + 1}`}
          data-repeatable
          onClick={() => act(() => followNext(viewer))}
        >
          {following === undefined
            ? t('Follow: group')
            : t('Follow: {pilot}', { pilot: pilotName(following, viewer.nameOf(following)) })}
        </button>
        <div class="replay-actions">
          <button type="button" disabled={!canTakeOver} onClick={() => host.get(couch).takeOver(run, following)}>
            {t('Take over')}
          </button>
          <PluginActions host={host} viewer={viewer} />
          <button type="button" onClick={leave}>
            {t('Close')}
          </button>
        </div>
      </div>
    </div>
  );
}
