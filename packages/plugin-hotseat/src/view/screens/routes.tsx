import { ticksIn } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import { formatNumber, t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tunedFor, type Match } from '../../sim/match/match.ts';
import type { Standings } from '../../sim/match/standings.ts';
import { sortieSeconds } from '../../sim/systems/keep-time.ts';
import { drawRoutes } from '../map/draw-routes.ts';
import { MapCanvas } from '../map/map-canvas.ts';
import { GlyphIcon } from './icons.tsx';
import { roundName, SeatName } from './parts.tsx';
import { ranking } from './scoreboard.tsx';
import './results.css';

interface Params {
  readonly match: Match;
  readonly history: readonly Standings[];
  readonly done: (answer: undefined) => void;
}

const SECONDS_PER_ROUND = 5;

function Routes({ params: { match, history, done } }: ScreenProps<Params>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [closed, setClosed] = useState(0);
  const legend = { cache: t('cache'), beacon: t('beacon'), wreck: t('wreck'), ambush: t('ambush') };
  const rounds = history.length - 1;

  useEffect(() => {
    if (!canvas.current) return undefined;
    const map = new MapCanvas(canvas.current);
    let start: number | undefined;
    let request = requestAnimationFrame(function draw(now) {
      const played = Math.min(rounds, Math.max(0, now - (start ??= now)) / 1000 / SECONDS_PER_ROUND);
      const index = Math.min(rounds - 1, Math.floor(played));
      drawRoutes(map, match, history[index], (played - index) * ticksIn(tunedFor(match)(sortieSeconds)));
      setClosed(Math.floor(played));
      if (played < rounds) request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [match, history, rounds]);

  return (
    <div class="hotseat-routes" data-testid="routes">
      <canvas
        ref={canvas}
        width={900}
        height={900}
        role="img"
        aria-label={t('Every seat’s routes through the sector')}
      />
      <div class="hotseat-sheet">
        <p class="hotseat-kicker facts">
          <span>{closed === rounds ? t('Final score') : roundName(match, closed + 1)}</span>
          <span>{t('everybody may look')}</span>
        </p>
        <h1>{t('The fog lifts')}</h1>
        <ol class="hotseat-tally">
          {ranking(history[closed]).map((seat) => (
            <li key={seat}>
              <SeatName match={match} seat={seat} />
              <b>{formatNumber(history[closed].seats[seat].banked)}</b>
            </li>
          ))}
        </ol>
        <ul class="hotseat-legend muted">
          {(['cache', 'beacon', 'wreck', 'ambush'] as const).map((thing) => (
            <li key={thing}>
              <GlyphIcon of={thing} />
              {legend[thing]}
            </li>
          ))}
        </ul>
        <button class="primary" onClick={() => done(undefined)}>
          {t('To the podium')}
        </button>
      </div>
    </div>
  );
}

/** Everybody's routes, played back together. The scores follow round by round, so the result comes last. */
export const routesScreen = defineScreen('hotseat.routes', 'cover', Routes);
