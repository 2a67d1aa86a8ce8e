import { clockTime } from '@fourship/core/sim';
import { describeFigures, figures, formatNumber, headlineOf, readFigures, t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { standingOf } from '../loop/pilot-standing.ts';
import { gameSession } from '../loop/session.ts';
import { panelsIn } from './panels-in.tsx';
import { PilotCard } from './pilot-card.tsx';

/** The figure that stands beside the heading, and not among the facts. */
const SCORE = 'score';

/** A run's score, if its game keeps one. */
export function RunScore({ run }: ResultsPanelProps): VNode | null {
  const score = readFigures(run, undefined, 'results')[SCORE];
  if (!score) return null;
  return (
    <p class="results-score">
      <span class="muted">{t('Score')}</span> <strong data-testid="score">{formatNumber(score)}</strong>
    </p>
  );
}

/** How long the run was, its figures, and how to fly it again. */
export function RunFacts({ run }: ResultsPanelProps): VNode {
  const others = run.all(figures).filter(({ id }) => id !== SCORE);
  return (
    <>
      <span>{t('{time} played', { time: clockTime(run.time) })}</span>
      {describeFigures(others, readFigures(run, undefined, 'results')).map((words, index) => (
        <span key={index}>{words}</span>
      ))}
      <span>{t('seed {seed}', { seed: `${run.setup.seed}` })}</span>
    </>
  );
}

/** A card for everybody who flew, with those who left early last. */
export function PilotResults({ host, run }: ResultsPanelProps): VNode {
  const { driver, departed } = host.get(gameSession);
  const winners = headlineOf(run)?.winners;
  return (
    <div class="results-pilots">
      {run.pilots.slots
        .filter(({ present }) => present)
        .map(({ slot, bot }) => (
          <PilotCard
            key={slot}
            pilot={standingOf(run, slot)}
            name={driver?.nameOf?.(slot) ?? (bot ? t('Bot') : undefined)}
            won={winners?.includes(slot)}
            before={panelsIn(host, run, 'pilot', { slot, before: true })}
            after={panelsIn(host, run, 'pilot', { slot, before: false })}
          />
        ))}
      {departed.map(({ pilot, name }, index) => (
        <PilotCard key={`departed ${index}`} pilot={pilot} name={name} departed />
      ))}
    </div>
  );
}
